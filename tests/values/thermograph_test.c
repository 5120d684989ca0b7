#include "tests/support/test.h"
#include "tests/values/bench.h"
#include "values/heating.h"

#include <math.h>

/* Every corner of these small games lies on this grid of taxes, where doubles are exact. */
enum { STEPS_PER_UNIT = 128, STEPS = 16 * STEPS_PER_UNIT };

typedef struct {
    double stops[2][STEPS];
    double temperature;
} PlainThermograph;

static double real(Dyadic a)
{
    double result = 0;
    REQUIRE(dyadic_to_double(&result, a));
    return result;
}

/* The definition, at every tax of the grid. */
static void plain_thermograph(PlainThermograph *result, Game game)
{
    const bool is_number = game_is_number(bench.store, game);
    const double number = real(game_stop(bench.store, game, SIDE_LEFT));
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const double sign = side == SIDE_LEFT ? 1 : -1;
        double *const stops = result->stops[side];
        for (int step = 0; step < STEPS; step++) {
            stops[step] = is_number ? number : -sign * 1000;
        }
        for (uint32_t i = 0; !is_number && i < game_option_count(bench.store, game, side); i++) {
            PlainThermograph option;
            plain_thermograph(&option, game_option(bench.store, game, side, i));
            for (int step = 0; step < STEPS; step++) {
                const double taxed =
                    sign * option.stops[side_opposite(side)][step] - (double)step / STEPS_PER_UNIT;
                stops[step] = sign * fmax(sign * stops[step], taxed);
            }
        }
    }
    int foot = 0;
    while (result->stops[SIDE_LEFT][foot] != result->stops[SIDE_RIGHT][foot]) {
        foot++;
        REQUIRE(foot < STEPS);
    }
    result->temperature = (double)foot / STEPS_PER_UNIT;
    for (int step = foot; step < STEPS; step++) {
        result->stops[SIDE_LEFT][step] = result->stops[SIDE_LEFT][foot];
        result->stops[SIDE_RIGHT][step] = result->stops[SIDE_LEFT][foot];
    }
}

static double wall_at(Wall wall, double tax)
{
    for (uint32_t i = 0; i + 1 < wall.count; i++) {
        const Corner low = wall.corners[i];
        const Corner high = wall.corners[i + 1];
        if (tax < real(high.tax)) {
            const double slope =
                (real(high.stop) - real(low.stop)) / (real(high.tax) - real(low.tax));
            return real(low.stop) + slope * (tax - real(low.tax));
        }
    }
    return real(wall.corners[wall.count - 1].stop);
}

static void require_heat(const char *expression, double temperature, double mean)
{
    const Game game = bench_read(expression);
    ck_assert_double_eq(real(game_temperature(&bench.thermometer, game)), temperature);
    ck_assert_double_eq(real(game_mean(&bench.thermometer, game)), mean);
}

START_TEST(known_temperatures_and_means)
{
    require_heat("0", -1, 0);
    require_heat("-3/4", -0.25, -0.75);
    require_heat("5^*", 0, 5);
    require_heat("1Tiny(2)", 0, 1);
    require_heat("{2|-1/2}", 1.25, 0.75);
    require_heat("{5|2,{3|-4}}", 2, 3);
    require_heat("2|||3/2|0||-1/2|-5/2", 19.0 / 16, 13.0 / 16);
    require_heat("{17/8|-2*}", 33.0 / 16, 1.0 / 16);
}
END_TEST

START_TEST(walls_agree_with_the_definition)
{
    Random random = {3};
    for (int trial = 0; trial < 400; trial++) {
        const Game game = bench_random_game(&random, 3);
        PlainThermograph plain;
        plain_thermograph(&plain, game);
        const Thermograph found = game_thermograph(&bench.thermometer, game);
        REQUIRE(fmax(0, real(found.temperature)) == plain.temperature);
        REQUIRE(real(found.mean) == plain.stops[SIDE_LEFT][STEPS - 1]);
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            for (int step = 0; step < STEPS; step += 3) {
                REQUIRE(wall_at(found.walls[side], (double)step / STEPS_PER_UNIT) ==
                        plain.stops[side][step]);
            }
        }
    }
}
END_TEST

START_TEST(means_add_and_a_sum_is_no_hotter_than_its_parts)
{
    Random random = {4};
    Thermometer *const thermometer = &bench.thermometer;
    for (int trial = 0; trial < 1000; trial++) {
        const Game a = bench_random_game(&random, 2);
        const Game b = bench_random_game(&random, 3);
        const Game sum = game_add(bench.store, a, b);
        REQUIRE(real(game_mean(thermometer, sum)) ==
                real(game_mean(thermometer, a)) + real(game_mean(thermometer, b)));
        REQUIRE(
            real(game_temperature(thermometer, sum)) <=
            fmax(real(game_temperature(thermometer, a)), real(game_temperature(thermometer, b))));
    }
}
END_TEST

START_TEST(walls_are_the_stops_of_the_cooled_game)
{
    Random random = {5};
    for (int trial = 0; trial < 1000; trial++) {
        const Game game = bench_random_game(&random, 4);
        Dyadic tax;
        REQUIRE(dyadic_make(&tax, random_below(&random, 48), 4));
        const Game cooled = game_cool(&bench.thermometer, game, game_number(bench.store, tax));
        const Thermograph thermograph = game_thermograph(&bench.thermometer, game);
        for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
            REQUIRE(wall_at(thermograph.walls[side], real(tax)) ==
                    real(game_stop(bench.store, cooled, side)));
        }
    }
}
END_TEST

START_TEST(a_temperature_out_of_range_is_a_limit)
{
    game_temperature(&bench.thermometer, bench_read("{1/4611686018427387904|0}"));
    REQUIRE_FAILURE(game_store_status(bench.store, &test_error), STATUS_LIMIT, "thermograph");
    require_heat("+-1", 1, 0);
}
END_TEST

START_TEST(figures_are_exact_or_a_limit)
{
    const GameFigures figures = game_figures(&bench.thermometer, bench_read("{2|-1/2}"));
    REQUIRE_OK(game_store_status(bench.store, &test_error));
    REQUIRE(figures.temperature == 1.25 && figures.mean == 0.75);
    REQUIRE(figures.stops[SIDE_LEFT] == 2 && figures.stops[SIDE_RIGHT] == -0.5);
    game_figures(&bench.thermometer, bench_read("9007199254740993"));
    REQUIRE_FAILURE(game_store_status(bench.store, &test_error), STATUS_LIMIT, "too many digits");
}
END_TEST

void add_tests(TCase *tests)
{
    bench_attach(tests);
    tcase_add_test(tests, known_temperatures_and_means);
    tcase_add_test(tests, walls_agree_with_the_definition);
    tcase_add_test(tests, means_add_and_a_sum_is_no_hotter_than_its_parts);
    tcase_add_test(tests, walls_are_the_stops_of_the_cooled_game);
    tcase_add_test(tests, a_temperature_out_of_range_is_a_limit);
    tcase_add_test(tests, figures_are_exact_or_a_limit);
}
