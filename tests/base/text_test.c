/* Buffers, messages and the scanner. */
#include "base/scanner.h"
#include "base/text.h"
#include "base/utf8.h"
#include "tests/support/test.h"

#include <string.h>

START_TEST(text_grows_and_remembers_a_failure)
{
    Text text = {0};
    ck_assert_str_eq(text_string(&text), "");
    text_format(&text, "%300d", 7);
    ck_assert_uint_eq(text.length, 300);
    ck_assert_str_eq(text.bytes + 298, " 7");
    text_append_repeated(&text, 'x', SIZE_MAX);
    text_append(&text, "lost");
    REQUIRE_FAILURE(text_status(&text, &test_error), STATUS_NO_MEMORY, "memory");
    ck_assert_uint_eq(text.length, 300);
    text_free(&text);
}
END_TEST

START_TEST(malformed_utf8_is_refused)
{
    uint32_t code = 0;
    ck_assert_uint_eq(utf8_decode(&code, "↑"), 3);
    ck_assert_uint_eq(code, 0x2191);
    ck_assert_uint_eq(utf8_decode(&code, "\xC0\x80"), 0);
    ck_assert_uint_eq(utf8_decode(&code, "\xED\xA0\x80"), 0);
    ck_assert_uint_eq(utf8_decode(&code, "\xF4\x90\x80\x80"), 0);
    ck_assert_uint_eq(utf8_decode(&code, "\xE2\x86"), 0);
}
END_TEST

START_TEST(a_message_is_one_line_of_utf8)
{
    error_write(&test_error, STATUS_BAD_INPUT, "%s", "a\nb\xFF");
    error_locate(&test_error, "line %d", 3);
    ck_assert_str_eq(test_error.message, "line 3: a b?");
    error_write(&test_error, STATUS_BAD_INPUT, "%*s↑", ERROR_MESSAGE_SIZE - 2, "");
    ck_assert_str_eq(test_error.message + ERROR_MESSAGE_SIZE - 2, "?");
}
END_TEST

START_TEST(the_scanner_folds_look_alikes)
{
    Scanner scanner = scanner_start("\u00A0−12 × TINY");
    int64_t integer = 0;
    REQUIRE_OK(scanner_integer(&integer, &scanner, &test_error));
    ck_assert_int_eq(integer, -12);
    ck_assert(scanner_accept(&scanner, "x") && !scanner_accept(&scanner, "tinyx"));
    ck_assert(scanner_accept(&scanner, "Tiny") && scanner_at_end(&scanner));
}
END_TEST

START_TEST(the_scanner_names_the_place)
{
    int64_t integer = 0;
    Scanner scanner = scanner_start("↑\n ↓?");
    ck_assert(scanner_accept(&scanner, "↑") && scanner_accept(&scanner, "↓"));
    REQUIRE_FAILURE(scanner_integer(&integer, &scanner, &test_error), STATUS_BAD_INPUT,
                    "line 2, character 3: expected a whole number, but found '?'");
    scanner = scanner_start("9223372036854775807 9223372036854775808");
    REQUIRE_OK(scanner_integer(&integer, &scanner, &test_error));
    ck_assert_int_eq(integer, INT64_MAX);
    REQUIRE_FAILURE(scanner_integer(&integer, &scanner, &test_error), STATUS_LIMIT, "character 21");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, text_grows_and_remembers_a_failure);
    tcase_add_test(tests, malformed_utf8_is_refused);
    tcase_add_test(tests, a_message_is_one_line_of_utf8);
    tcase_add_test(tests, the_scanner_folds_look_alikes);
    tcase_add_test(tests, the_scanner_names_the_place);
}
