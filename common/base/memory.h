/* Allocation that cannot fail. Readers check sizes against their limits first, so running out of
 * memory is not bad input, and aborts. Release everything with free(). */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* `count` zeroed items of `size` bytes. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for at least `count`; updates `*capacity`. The new
 * room is not zeroed. */
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size)
    __attribute__((returns_nonnull));

char *memory_copy_string(const char *text) __attribute__((returns_nonnull));
