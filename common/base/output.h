/* Writing where a user has said, which may be a slip of the hand.
 *
 * A file of another kind is never replaced. One of the same kind, or of a kind that cannot be told,
 * is replaced only if it is an earlier output that nobody has changed. Otherwise it is first
 * renamed to NAME.~1~, as `cp --backup=numbered` would. An extended attribute marks a file as an
 * output. */
#pragma once

#include "common/base/file.h"

typedef enum OutputKind {
    OUTPUT_TEXT, /* such as CSV and HTML, which nothing reads back */
    OUTPUT_JSON,
    OUTPUT_SETTINGS,
    OUTPUT_BOOKS,
    OUTPUT_PACK,
    OUTPUT_RECORDING,
    OUTPUT_REQUEST,
    OUTPUT_PERMIT,
    OUTPUT_PICTURE,
    OUTPUT_SOUND,
    OUTPUT_DRAWING,
    OUTPUT_PATHS,
    OUTPUT_EFFECT,
    OUTPUT_EXTRACTED, /* any file out of a pack */
} OutputKind;

/* The kind of text that a name such as "arch.path" stands for. */
OutputKind output_kind_of_name(const char *name);

/* Fails if the path holds what this kind of output must not replace. It changes nothing, so call it
 * before long work. Here and below, a NULL path is no output, and passes. */
bool output_check(const char *path, OutputKind kind, Error *error);

/* Fails if both name one plain file, however they are spelt. */
bool output_check_apart(const char *path, const char *input, Error *error);

/* As file_save(), under the rules above. */
bool output_save(const char *path, OutputKind kind, Bytes content, Error *error);

/* For an output that is written in another way: call one just before, and the other after. */
bool output_make_way(const char *path, OutputKind kind, Error *error);
void output_mark(const char *path, OutputKind kind);

/* Whether writing there would lose nothing: there is no file, or an earlier output of this kind. */
bool output_is_free(const char *path, OutputKind kind);
