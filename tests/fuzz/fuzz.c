#include "tests/fuzz/fuzz.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: %s is false\n", file, line, condition);
    abort();
}

bool fuzz_accepted(Status status, const Error *error)
{
    if (status == STATUS_OK) {
        return true;
    }
    FUZZ_REQUIRE(status == STATUS_BAD_INPUT || status == STATUS_LIMIT);
    FUZZ_REQUIRE(error->status == status && error->message[0] != '\0');
    for (const char *at = error->message; *at != '\0';) {
        uint32_t code = 0;
        const size_t length = utf8_decode(&code, at);
        FUZZ_REQUIRE(length > 0 && code >= ' ');
        at += length;
    }
    return false;
}

FuzzFields fuzz_fields(const uint8_t *bytes, size_t length)
{
    FuzzFields fields;
    size_t start = 0;
    for (size_t i = 0; i < FUZZ_MOST_FIELDS; i++) {
        fields.texts[i] =
            start < length ? strndup((const char *)bytes + start, length - start) : strdup("");
        FUZZ_REQUIRE(fields.texts[i] != NULL);
        start += strlen(fields.texts[i]) + 1;
    }
    return fields;
}

void fuzz_fields_free(FuzzFields *fields)
{
    for (size_t i = 0; i < FUZZ_MOST_FIELDS; i++) {
        free(fields->texts[i]);
    }
}
