/* What the fuzz targets share. Beyond not crashing, a target checks what its parser promises:
 * that a refusal is a proper one, and that whatever is accepted is written so as to read back. */
#ifndef CGATLAS_TESTS_FUZZ_FUZZ_H
#define CGATLAS_TESTS_FUZZ_FUZZ_H

#include "base/text.h"

#include <stdint.h>

/* libFuzzer's entry point, which each target defines. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

/* Whether the status is STATUS_OK. Any other must be bad input or a limit, with a message that is
 * one line of UTF-8. */
bool fuzz_accepted(Status status, const Error *error);

enum { FUZZ_MOST_FIELDS = 5 };

/* An input cut at its NUL bytes. Each text has a block of its own, so that the sanitizer sees a
 * read past its end. Fields that the input lacks are empty. */
typedef struct {
    char *texts[FUZZ_MOST_FIELDS];
} FuzzFields;

FuzzFields fuzz_fields(const uint8_t *bytes, size_t length);
void fuzz_fields_free(FuzzFields *fields);

#endif
