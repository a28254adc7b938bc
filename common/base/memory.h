/* Allocation that cannot fail. Readers check sizes against their limits first, so running out of
 * memory is not bad input, and aborts. Release everything with free(). */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* `count` zeroed items of `size` bytes. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Not zeroed. `size` must be a multiple of `alignment`. */
void *memory_new_aligned(size_t alignment, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for at least `count`; updates `*capacity`. The new
 * room is not zeroed. */
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t size)
    __attribute__((returns_nonnull));

char *memory_copy_string(const char *text) __attribute__((returns_nonnull));

/* For part of a block that will not be read again: the system takes back its whole pages. */
void memory_forget(void *start, size_t size);

/* For a program that runs for months, before it starts a thread: from here on each large block goes
 * back to the system when it is freed. Left to itself, glibc soon keeps blocks of up to 32 MB. */
void memory_keep_lean(void);
