/* Command lines, and the numbers, choices and shards in them. */
#include "console/arguments.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const Option options[] = {
        {"budget", "STEPS", "100", ""},
        {"game", "NAME", "triangles", ""},
        {"moves", NULL, NULL, ""},
        OPTION_THREADS,
        OPTION_SHARD,
        {0},
    };
    static const char *const games[] = {"triangles", "polygons", NULL};

    FuzzFields fields = fuzz_fields(bytes, length);
    /* The parser moves the strings about. */
    FuzzFields strings = fields;
    Arguments arguments = {0};
    Error error;
    arguments_declare(&arguments, options);
    if (fuzz_accepted(arguments_parse(&arguments, FUZZ_MOST_FIELDS, strings.texts, &error),
                      &error)) {
        int64_t steps = 0;
        size_t game = 0;
        Work work;
        if (fuzz_accepted(arguments_integer(&steps, &arguments, "budget", 1, INT64_MAX, &error),
                          &error)) {
            FUZZ_REQUIRE(steps >= 1);
        }
        if (fuzz_accepted(arguments_choice(&game, &arguments, "game", games, &error), &error)) {
            FUZZ_REQUIRE(game < 2);
        }
        if (fuzz_accepted(arguments_work(&work, &arguments, &error), &error)) {
            FUZZ_REQUIRE(work.threads >= 1 && work.shard.residue < work.shard.modulus);
        }
    }
    fuzz_fields_free(&fields);
    return 0;
}
