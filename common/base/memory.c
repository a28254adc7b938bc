#include "common/base/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    /* calloc() may give NULL for no items, which would look like a failure. */
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_new_aligned(size_t alignment, size_t size)
{
    return or_abort(aligned_alloc(alignment, size));
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size)
{
    if (items && count <= *capacity) {
        return items;
    }
    size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = count > doubled ? count : doubled;
    return or_abort(reallocarray(items, *capacity, size));
}

char *memory_copy_string(const char *text)
{
    return or_abort(strdup(text));
}

void memory_forget(void *start, size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    /* Only whole pages can be given back. */
    const size_t skipped = -(uintptr_t)start % page;
    if (size >= skipped + page) {
        madvise((char *)start + skipped, (size - skipped) / page * page, MADV_DONTNEED);
    }
}

void memory_keep_lean(void)
{
    enum { LARGE_BLOCK = 1 << 20 };
    /* Left alone, glibc raises both thresholds after a large block is freed, and then keeps such
     * blocks. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BLOCK);
}
