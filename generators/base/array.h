/* Arrays that double as they grow, so that n appends cost O(n). */
#ifndef CGATLAS_BASE_ARRAY_H
#define CGATLAS_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Makes room for `needed` items in the heap array `items`, which has room for `capacity`; both
 * are variables, NULL and 0 at first. False if memory runs out, with the array as it was.
 *
 *     if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1)) { ... }
 */
#define ARRAY_RESERVE(items, capacity, needed)                                                     \
    ((needed) <= (capacity) || array_grow(&(items), &(capacity), (needed), sizeof *(items)))

/* `items` is the address of the array's pointer. */
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
