#include "base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

void *pages_new(size_t count, size_t item_size)
{
    char *const block = calloc(count, item_size);
#ifdef MADV_HUGEPAGE
    const size_t skipped = (0 - (uintptr_t)block) % HUGE_PAGE_BYTES;
    if (block != NULL && count * item_size >= skipped + HUGE_PAGE_BYTES) {
        const size_t pages = (count * item_size - skipped) / HUGE_PAGE_BYTES;
        /* It is only advice, so a refusal does not matter. */
        (void)madvise(block + skipped, pages * HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    }
#endif
    return block;
}
