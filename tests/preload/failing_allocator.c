/* Loaded with LD_PRELOAD, it refuses the allocation numbered FAIL_ALLOCATION, counting from 1, and
 * then says so in the file FAIL_REPORT. glibc's own allocator serves all the others. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool refuses(void)
{
    static atomic_long count;
    const char *const chosen = getenv("FAIL_ALLOCATION");
    const char *const report = getenv("FAIL_REPORT");
    if (chosen == NULL || report == NULL || ++count != strtol(chosen, NULL, 10)) {
        return false;
    }
    close(creat(report, 0600));
    errno = ENOMEM;
    return true;
}

/* `function` is the address of a pointer to a function. */
static void find_next(void *function, const char *name)
{
    void *const address = dlsym(RTLD_NEXT, name);
    memcpy(function, &address, sizeof address);
}

void *malloc(size_t size)
{
    void *(*next)(size_t) = NULL;
    find_next(&next, "malloc");
    return refuses() ? NULL : next(size);
}

void *calloc(size_t nmemb, size_t size)
{
    void *(*next)(size_t, size_t) = NULL;
    find_next(&next, "calloc");
    return refuses() ? NULL : next(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    void *(*next)(void *, size_t) = NULL;
    find_next(&next, "realloc");
    return refuses() ? NULL : next(ptr, size);
}
