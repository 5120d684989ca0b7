#include "base/array.h"
#include "dots/regions.h"
#include "tests/dots/samples.h"
#include "tests/support/test.h"

#define TRIANGLE "0,0 2,1 1,2"
#define INNER_SQUARE "1,1 2,1 2,1 2,2 2,2 1,2 1,2 1,1"

static uint32_t area_claimed(const char *vertices, const char *game, const char *start,
                             const char *drawn, const char *played)
{
    DotsSetup setup = sample_setup(vertices, game, start, drawn, played);
    const uint32_t area = setup.position.score[DOTS_FIRST] + setup.position.score[DOTS_SECOND];
    dots_setup_free(&setup);
    return area;
}

START_TEST(only_a_simple_polygon_with_no_segment_inside_is_claimed)
{
    ck_assert_int_eq(area_claimed(TRIANGLE, "P", "", "0,0 2,1 2,1 1,2", "1,2 0,0"), 3);
    ck_assert_int_eq(area_claimed(TRIANGLE, "T", "", "0,0 2,1 2,1 1,2", "1,2 0,0"), 0);
    /* A dangling segment, a floating one, a hole, and a hole that touches the rim. */
    ck_assert_int_eq(area_claimed(TRIANGLE, "P", "", "0,0 2,1 2,1 1,2 0,0 1,1", "1,2 0,0"), 0);
    ck_assert_int_eq(area_claimed("4x4", "P", "closed", "1,1 2,1", "0,2 1,3"), 1);
    ck_assert_int_eq(area_claimed("4x4", "P", "closed", "", "0,2 1,3"), 18);
    ck_assert_int_eq(area_claimed("4x4", "P", "closed", "", INNER_SQUARE " 0,2 1,3"), 3);
    ck_assert_int_eq(area_claimed("4x4", "P", "closed", "1,1 2,1 1,1 1,0", "1,0 2,1"), 1);
    ck_assert_int_eq(area_claimed("4x4", "P", "closed", "1,1 2,1 1,1 1,0", "1,0 2,1 2,1 3,1"), 18);
}
END_TEST

START_TEST(a_set_up_claims_nothing)
{
    DotsSetup setup = sample_setup("2x2", "triangles", "closed", "0,0 1,1 0,0 1,0", "");
    ck_assert(setup.position.unclaimed == 0 && setup.position.score[DOTS_FIRST] == 0);
    ck_assert(setup.position.face_count == 2 && setup.position.faces[0].owner == DOTS_NOBODY);
    dots_setup_free(&setup);
}
END_TEST

START_TEST(says_why_a_segment_cannot_be_drawn)
{
    static const struct {
        DotsDescription description;
        const char *words;
    } faults[] = {
        {{"3x3", .game = "boxes"}, "'triangles' or 'polygons'"},
        {{"3x3", .start = "ajar"}, "'open' or 'closed'"},
        {{"3x3", .drawn = "0,0 3,1"}, "drawn: character 5: 3,1 is not a dot"},
        {{"3x3", .drawn = "0,0 2,0"}, "passes through a dot"},
        {{"3x3", .drawn = "1,1 1,1"}, "two different dots"},
        {{"3x3", .drawn = "0,0 1,1 1,0"}, "the other end"},
        {{"3x3", .drawn = "0,0 1,1 1,0 0,1"}, "character 9: the segment 1,0 0,1 crosses"},
        {{"0,0 2,0 2,1 1,1 1,2 0,2", .drawn = "2,1 1,2"}, "leaves the board"},
        {{"3x3", .played = "0,0 1,1 1,1 0,0"},
         "played: character 9: the segment 1,1 0,0 is already"},
        {{TRIANGLE, "polygons", .played = "0,0 2,1 2,1 1,2 1,2 0,0 0,0 1,1"},
         "inside claimed area"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        DotsSetup setup;
        REQUIRE_FAILURE(dots_setup_read(&setup, &faults[i].description, &test_error),
                        STATUS_BAD_INPUT, faults[i].words);
    }
}
END_TEST

START_TEST(names_the_classes_of_regions)
{
    static const char *const cases[][4] = {
        {"3x3", "open", "0,0 1,1", "unenclosed"},
        {"2x3", "closed", "", "empty shape"},
        {"4x4", "closed", "", "shape"},
        {"1,0 3,1 4,3 1,5 0,1", "closed", "", "extremely reduced shape"},
        {"0,0 2,-1 4,0 2,1", "closed", "", "extremely reduced shape"},
        {"0,0 3,-1 4,1 1,2", "closed", "", "reduced shape"},
        {TRIANGLE, "closed", "", "extremely reduced shape and reduced eye"},
        {TRIANGLE, "closed", "0,0 1,1", "expanded hanging eye"},
        {"4x4", "closed", "1,1 2,1 2,1 2,2 2,2 1,2", "eye"},
        {"4x4", "closed", INNER_SQUARE " 1,1 2,2", "expanded eye"},
        {"4x4", "closed", "1,1 2,1", "expanded lazy eye"},
        {"4x4", "closed", "1,1 2,1 1,2 2,2", "expanded split eye"},
        {"4x4", "closed", "1,1 2,1 1,2 2,2 0,0 1,1", "expanded split partly hanging eye"},
        {"4x4", "closed", "1,1 2,1 1,2 2,2 0,0 1,1 2,2 3,3", "expanded split hanging eye"},
        {"4x4", "closed", "1,1 2,1 1,1 1,0 1,0 2,1", "expanded lazy hanging eye"},
        {"0,0 1,0 2,7", "closed", "1,1 1,2 1,2 1,3", "reduced eye"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        DotsSetup setup = sample_setup(cases[i][0], "", cases[i][1], cases[i][2], "");
        DotsRegions regions = {0};
        Text name = {0};
        REQUIRE_OK(dots_regions_find(&regions, &setup.position, &test_error));
        ck_assert_int_eq(regions.count, 1);
        dots_region_write_class(&name, &regions.regions[0], &setup.position);
        ck_assert_str_eq(text_string(&name), cases[i][3]);
        text_free(&name);
        dots_regions_free(&regions);
        dots_setup_free(&setup);
    }
}
END_TEST

static uint32_t bare_area(const DotsPosition *position)
{
    DotsRegions regions = {0};
    REQUIRE_OK(dots_regions_find(&regions, position, &test_error));
    uint32_t bare = 0;
    uint32_t all = 0;
    for (const DotsRegion *region = regions.regions; region < regions.regions + regions.count;
         region++) {
        bare += region->is_closed && region->is_bare ? region->area : 0;
        all += region->area;
    }
    REQUIRE(all == position->unclaimed);
    dots_regions_free(&regions);
    return bare;
}

/* Regions are found by uniting darts and claims by walking, so each checks the other: a move in
 * Polygons claims just what it would leave as bare shapes or finished triangles in a set-up. */
static void play_at_random(const Polygon *polygon, Random *random)
{
    DotsSetup setup;
    DotsPosition drawn;
    REQUIRE_OK(dots_setup_start(&setup, polygon, DOTS_POLYGONS, false, &test_error));
    REQUIRE_OK(dots_position_clone(&drawn, &setup.position, &test_error));
    DotsPosition *const position = &setup.position;
    while (dots_position_legal_count(position) > 0) {
        const uint32_t segment = sample_move(position, random);
        dots_position_assign(&drawn, position);
        dots_position_set_up(&drawn, segment);
        const uint32_t expected = bare_area(&drawn) + position->unclaimed - drawn.unclaimed;
        REQUIRE(dots_position_play(position, segment).area == expected);
    }
    uint32_t unused = 0;
    for (uint32_t dot = 0; dot < setup.board->dot_count; dot++) {
        unused += dots_position_is_unused(position, dot);
    }
    REQUIRE(position->unclaimed == 0 && unused == position->unused_dots);
    dots_position_free(&drawn);
    dots_setup_free(&setup);
}

START_TEST(claims_agree_with_regions)
{
    static const char *const boards[] = {"4x4", "5x5", "0,0 5,0 5,4 3,2 1,5", "0,0 6,1 2,5"};
    Random random = {2};
    for (uint32_t i = 0; i < 200; i++) {
        const Polygon polygon = sample_polygon(boards[i % COUNT_OF(boards)]);
        play_at_random(&polygon, &random);
    }
}
END_TEST

static Status compare_double_deals(void *context, const DotsVisit *visit, Error *error)
{
    (void)error;
    for (const DotsChoice *choice = visit->choices; choice < visit->choices + visit->choice_count;
         choice++) {
        REQUIRE(choice->is_double_deal ==
                dots_position_is_double_deal(visit->position, choice->segment));
        *(uint32_t *)context += choice->is_double_deal;
    }
    return STATUS_OK;
}

START_TEST(the_explorer_agrees_with_the_definitions)
{
    PolygonList list = sample_census(8, 6);
    Random random = {3};
    uint32_t double_deals = 0;
    for (uint32_t i = 0; i < polygon_list_count(&list); i++) {
        Polygon polygon;
        polygon_list_get(&polygon, &list, i);
        DotsSetup setup = sample_position(&polygon, &random, 6);
        REQUIRE(explored_future(&setup.position).net == plain_net(&setup.position));
        REQUIRE_OK(dots_explore(&setup.position, compare_double_deals, &double_deals, &test_error));
        dots_setup_free(&setup);
    }
    ck_assert_int_gt(double_deals, 100);
    polygon_list_free(&list);
}
END_TEST

START_TEST(the_explorer_prices_double_dealing)
{
    DotsSetup ajar = sample_setup(TRIANGLE, "P", "", "0,0 2,1 0,0 1,2 0,0 1,1", "");
    DotsSetup diamond = sample_setup("diamond:1", "T", "", "0,0 1,0", "");
    DotsSetup square = sample_setup("2x2", "T", "", "", "");
    ck_assert_int_eq(explored_future(&ajar.position).least_gift, 3);
    ck_assert_int_eq(explored_future(&diamond.position).least_gift, 4);
    ck_assert_int_eq(explored_future(&diamond.position).sweep, 4);
    /* Either diagonal, and then any order of five segments. */
    ck_assert_uint_eq(explored_future(&square.position).lines, 240);
    dots_setup_free(&ajar);
    dots_setup_free(&diamond);
    dots_setup_free(&square);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_a_simple_polygon_with_no_segment_inside_is_claimed);
    tcase_add_test(tests, a_set_up_claims_nothing);
    tcase_add_test(tests, says_why_a_segment_cannot_be_drawn);
    tcase_add_test(tests, names_the_classes_of_regions);
    tcase_add_test(tests, claims_agree_with_regions);
    tcase_add_test(tests, the_explorer_agrees_with_the_definitions);
    tcase_add_test(tests, the_explorer_prices_double_dealing);
}
