#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_CAPACITY = 8 };

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t grown = *capacity > SIZE_MAX / 2 ? SIZE_MAX : 2 * *capacity;
    grown = grown < LEAST_CAPACITY ? LEAST_CAPACITY : grown;
    grown = grown < needed ? needed : grown;
    /* The pointer is copied as bytes because its type is the caller's. */
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = reallocarray(block, grown, item_size);
    if (block == NULL) {
        return false;
    }
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}
