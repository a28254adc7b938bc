#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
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
