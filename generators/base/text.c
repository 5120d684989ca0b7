#include "base/text.h"

#include "base/array.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

void text_reset(Text *text)
{
    text_truncate(text, 0);
    text->failed = false;
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

/* Lengthens the text and returns where the new bytes go, or NULL. */
static char *extend(Text *text, size_t extra)
{
    if (text->failed || extra >= SIZE_MAX - text->length ||
        !ARRAY_RESERVE(text->bytes, text->capacity, text->length + extra + 1)) {
        text->failed = true;
        return NULL;
    }
    char *const place = text->bytes + text->length;
    text->length += extra;
    place[extra] = '\0';
    return place;
}

void text_append(Text *text, const char *string)
{
    text_append_bytes(text, string, strlen(string));
}

void text_append_bytes(Text *text, const void *bytes, size_t length)
{
    char *const place = extend(text, length);
    if (place != NULL && length > 0) {
        memcpy(place, bytes, length);
    }
}

void text_append_char(Text *text, char character)
{
    char *const place = extend(text, 1);
    if (place != NULL) {
        *place = character;
    }
}

void text_append_repeated(Text *text, char character, size_t count)
{
    char *const place = extend(text, count);
    if (place != NULL) {
        memset(place, character, count);
    }
}

void text_format(Text *text, const char *format, ...)
{
    char small[128];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);
    if (length < 0) {
        text->failed = true;
    } else if ((size_t)length < sizeof small) {
        text_append_bytes(text, small, (size_t)length);
    } else {
        char *const place = extend(text, (size_t)length);
        if (place != NULL) {
            va_start(arguments, format);
            vsnprintf(place, (size_t)length + 1, format, arguments);
            va_end(arguments);
        }
    }
}

const char *text_string(const Text *text)
{
    return text->bytes == NULL ? "" : text->bytes;
}

Status text_status(const Text *text, Error *error)
{
    return text->failed ? error_no_memory(error) : STATUS_OK;
}
