#include "base/dyadic.h"
#include "base/random.h"
#include "tests/support/test.h"

static Dyadic make(int64_t numerator, uint32_t exponent)
{
    Dyadic result;
    REQUIRE(dyadic_make(&result, numerator, exponent));
    return result;
}

static double real(Dyadic a)
{
    double result = 0;
    REQUIRE(dyadic_to_double(&result, a));
    return result;
}

static Dyadic draw(Random *random)
{
    const int64_t numerator = (int64_t)random_below(random, 2001) - 1000;
    return make(numerator, random_below(random, 12));
}

START_TEST(is_written_in_lowest_terms)
{
    Text text = {0};
    dyadic_write(&text, make(-6, 3));
    text_append_char(&text, ' ');
    dyadic_write(&text, make(8, 2));
    text_append_char(&text, ' ');
    dyadic_write(&text, make(0, 900));
    ck_assert_str_eq(text_string(&text), "-3/4 2 0");
    text_free(&text);
}
END_TEST

/* Doubles are exact on numbers this small. */
START_TEST(agrees_with_doubles)
{
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        const Dyadic a = draw(&random);
        const Dyadic b = draw(&random);
        Dyadic c;
        REQUIRE(dyadic_add(&c, a, b) && real(c) == real(a) + real(b));
        REQUIRE(dyadic_subtract(&c, a, b) && real(c) == real(a) - real(b));
        REQUIRE(dyadic_midpoint(&c, a, b) && 2 * real(c) == real(a) + real(b));
        REQUIRE(c.exponent == 0 || c.numerator % 2 != 0);
        REQUIRE(dyadic_compare(a, b) == THREE_WAY(real(a), real(b)));
    }
}
END_TEST

START_TEST(refuses_what_it_cannot_hold)
{
    const Dyadic most = dyadic_integer(INT64_MAX);
    const Dyadic least_step = make(1, DYADIC_MOST_EXPONENT);
    Dyadic c;
    double inexact = 0;
    ck_assert(!dyadic_make(&c, INT64_MIN, 0));
    ck_assert(!dyadic_add(&c, most, dyadic_integer(1)));
    ck_assert(!dyadic_add(&c, dyadic_integer(2), least_step));
    ck_assert(!dyadic_midpoint(&c, dyadic_integer(0), least_step));
    ck_assert(!dyadic_to_double(&inexact, most));
    ck_assert(dyadic_midpoint(&c, most, most) && c.numerator == INT64_MAX);
    ck_assert_int_eq(dyadic_compare(most, least_step), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, is_written_in_lowest_terms);
    tcase_add_test(tests, agrees_with_doubles);
    tcase_add_test(tests, refuses_what_it_cannot_hold);
}
