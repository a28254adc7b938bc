/* A fuzz target: one family of parsers behind one function. libfuzzer.c drives a target for as long
 * as it is asked to, and test_fuzz.c drives them all for a moment. */
#pragma once

#include "common/base/file.h"
#include "common/base/memory.h"

typedef struct Seeds {
    Buffer *items;
    size_t count;
    size_t capacity;
} Seeds;

typedef struct FuzzTarget {
    const char *name;

    /* Called once, first. Each seed is an input that take() accepts. */
    void (*prepare)(Seeds *seeds);

    /* Parses `input`, and uses the result as the product would. Returns whether it was accepted,
     * and aborts if a promise is broken. */
    bool (*take)(Bytes input);
} FuzzTarget;

#define require(promise) ((promise) ? (void)0 : fuzz_fail(#promise, __FILE__, __LINE__))
#define require_done(done, error) ((done) ? (void)0 : fuzz_fail((error).text, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *what, const char *file, int line);

/* A refusal names the file `name` first, and then says more. Returns false. */
bool fuzz_refused(const char *name, const Error *error);

Bytes fuzz_text(const char *text);
bool fuzz_same(Bytes one, Bytes other);

/* Where parsers share a target, an input's first byte chooses among `count` of them. This takes
 * that byte off. */
unsigned fuzz_choose(Bytes *input, unsigned count);

/* A path in a folder of this process, in memory where there is such a place. */
FilePath fuzz_scratch(const char *name);

/* Writes a scratch file without waiting for the disk, and returns its path. */
FilePath fuzz_save(const char *name, Bytes content);

/* `choice` is the byte for fuzz_choose(). */
enum { NO_CHOICE = -1 };
void seeds_add(Seeds *seeds, int choice, Bytes content);

/* Adds the project's files that match `pattern`, of which there must be some. */
void seeds_add_files(Seeds *seeds, int choice, const char *pattern);

void seeds_free(Seeds *seeds);
