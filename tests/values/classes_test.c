#include "base/array.h"
#include "tests/support/test.h"
#include "tests/values/bench.h"
#include "values/classes.h"

START_TEST(each_value_has_its_class)
{
    static const char *const pairs[][2] = {
        {"-2", "integer"},
        {"3/4", "other number"},
        {"*", "number plus infinitesimal"},
        {"1Tiny(2)", "number plus infinitesimal"},
        {"{2|-1/2}", "switch"},
        {"+-(1*)", "other hot game"},
        {"{2||1|0}", "other hot game"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        ck_assert_str_eq(game_class_name(game_class(bench.store, bench_read(pairs[i][0]))),
                         pairs[i][1]);
    }
}
END_TEST

START_TEST(nimbers)
{
    uint32_t nimber = 0;
    REQUIRE(game_is_nimber(&nimber, bench.store, bench_read("*3")) && nimber == 3);
    REQUIRE(!game_is_nimber(&nimber, bench.store, GAME_ZERO));
    REQUIRE(!game_is_nimber(&nimber, bench.store, bench_read("1*")));
}
END_TEST

/* `infinitesimal` is the uptimal's own part, made from the definition. */
static void require_uptimal(Game infinitesimal, int32_t ups, uint32_t order, bool is_sum)
{
    for (uint32_t nimber = 0; nimber < 6; nimber++) {
        const Uptimal wanted = {{nimber, 0}, ups, order, is_sum, nimber};
        const Game rest = game_compact(bench.store, (Compact){wanted.number, 0, nimber});
        const Game game =
            game_add(bench.store, game_multiple(bench.store, infinitesimal, ups), rest);
        Uptimal found;
        REQUIRE(game_uptimal(bench.store, &wanted) == game);
        REQUIRE(game_is_uptimal(&found, bench.store, game));
        REQUIRE(found.number.numerator == nimber && found.ups == ups && found.order == order &&
                found.is_sum == is_sum && found.nimber == nimber);
    }
}

/* Up-k-th is {0 | * - S}, where S is the sum of those before it. */
START_TEST(uptimals_agree_with_their_definition)
{
    Game sum = bench_read("^");
    for (uint32_t order = 2; order <= 7; order++) {
        const Game zero = GAME_ZERO;
        const Game right = game_subtract(bench.store, GAME_STAR, sum);
        const Game power = game_make(bench.store, &zero, 1, &right, 1);
        sum = game_add(bench.store, sum, power);
        for (int32_t ups = -1; ups <= 1; ups += 2) {
            require_uptimal(power, ups, order, false);
            require_uptimal(sum, ups, order, true);
        }
    }
}
END_TEST

/* Closes a few infinitesimals under forming {a | b} and {a, b | c}. */
START_TEST(nothing_else_is_taken_for_an_uptimal_or_a_tiny)
{
    Game games[4000] = {GAME_ZERO, GAME_STAR, bench_read("*2"), bench_read("-1")};
    Random random = {9};
    for (uint32_t count = 4; count < COUNT_OF(games); count++) {
        Game options[3];
        for (size_t i = 0; i < COUNT_OF(options); i++) {
            options[i] =
                games[random_below(&random, 1 + random_below(&random, count < 60 ? count : 60))];
        }
        const Game made = game_make(bench.store, options, 1 + count % 2, &options[2], 1);
        const Game game = games[count] = count % 3 == 0 ? game_negate(bench.store, made) : made;
        Uptimal uptimal;
        Tiny tiny;
        REQUIRE(!game_is_uptimal(&uptimal, bench.store, game) ||
                game_uptimal(bench.store, &uptimal) == game);
        REQUIRE(!game_is_tiny(&tiny, &bench.thermometer, game) ||
                game_tiny(bench.store, &tiny) == game);
    }
}
END_TEST

START_TEST(a_tiny_has_a_subscript_of_positive_mean)
{
    Tiny tiny;
    REQUIRE(game_is_tiny(&tiny, &bench.thermometer, bench_read("{5|3||3}")));
    REQUIRE(tiny.number.numerator == 3 && tiny.favoured == SIDE_RIGHT &&
            tiny.subscript == bench_read("2"));
    REQUIRE(!game_is_tiny(&tiny, &bench.thermometer, bench_read("{0||0|v}")));
    REQUIRE(!game_is_tiny(&tiny, &bench.thermometer, bench_read("{1||0|-2}")));
}
END_TEST

void add_tests(TCase *tests)
{
    bench_attach(tests);
    tcase_add_test(tests, each_value_has_its_class);
    tcase_add_test(tests, nimbers);
    tcase_add_test(tests, uptimals_agree_with_their_definition);
    tcase_add_test(tests, nothing_else_is_taken_for_an_uptimal_or_a_tiny);
    tcase_add_test(tests, a_tiny_has_a_subscript_of_positive_mean);
}
