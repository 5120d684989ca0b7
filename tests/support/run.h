/* Runs the built programs as a user would. Results stay valid until the next run. */
#ifndef CGATLAS_TESTS_SUPPORT_RUN_H
#define CGATLAS_TESTS_SUPPORT_RUN_H

#include <stddef.h>

typedef struct {
    int status;
    const char *out;
    const char *err;
} Run;

/* `program` is a path within the build folder; the arguments end with NULL. A program that dies of
 * a signal, or that a sanitizer stops, fails the test. */
Run run_program(const char *program, const void *input, size_t length,
                const char *const *arguments);

Run run_cgatlas(const char *input, const char *const *arguments);

/* `CGATLAS("value", "1/2")`, and the same with text on standard input. */
#define CGATLAS(...) run_cgatlas("", (const char *const[]){__VA_ARGS__, NULL})
#define CGATLAS_READING(input, ...) run_cgatlas((input), (const char *const[]){__VA_ARGS__, NULL})

/* A cell of a run's CSV output; rows count from 0 below the header. Valid until the next call. */
const char *run_cell(Run run, size_t row, const char *column);

/* A path in a folder of this test's own, which is removed when it ends. Valid until then. */
const char *scratch_path(const char *name);

/* Writes a file there, and returns its path. */
const char *scratch_file(const char *name, const void *bytes, size_t length);

#endif
