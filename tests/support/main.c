#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

/* Only to end a test that hangs: no test measures time. */
enum { SECONDS_BEFORE_GIVING_UP = 600 };

int main(int argc, char **argv)
{
    const char *const name = argc > 0 ? strstr(argv[0], "/obj/tests/") : NULL;
    Suite *const suite = suite_create(name == NULL ? "tests" : name + strlen("/obj/tests/"));
    TCase *const tests = tcase_create("all");
    tcase_set_timeout(tests, SECONDS_BEFORE_GIVING_UP);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    const int run = srunner_ntests_run(runner);
    srunner_free(runner);
    return failed == 0 && run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
