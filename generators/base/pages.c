#include "base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

/* Applies to the huge pages that lie wholly within the block. A refusal does not matter. */
static void advise(char *block, size_t bytes, int advice)
{
    const size_t skipped = (0 - (uintptr_t)block) % HUGE_PAGE_BYTES;
    if (block != NULL && bytes >= skipped + HUGE_PAGE_BYTES) {
        (void)madvise(block + skipped, (bytes - skipped) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES,
                      advice);
    }
}

void *pages_new(size_t count, size_t item_size)
{
    void *const block = calloc(count, item_size);
    advise(block, count * item_size, MADV_HUGEPAGE);
    return block;
}

void pages_discard(void *block, size_t bytes)
{
    advise(block, bytes, MADV_DONTNEED);
}
