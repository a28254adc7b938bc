/* Turning the bytes of a text file into UTF-8. They are UTF-8 already, unless a byte-order mark or
 * the user says otherwise. Nothing is guessed. docs/text.md has the rules. */
#pragma once

#include "common/base/buffer.h"

enum { TEXT_SIZE_LIMIT = 16 << 20 };

/* U+FEFF in UTF-8. */
#define TEXT_BOM "\xEF\xBB\xBF"

/* Whether iconv knows an encoding of that name. The error gives examples. */
bool encoding_is_known(const char *encoding, Error *error);

/* The encoding that the byte-order mark of `content` names, or NULL if it has none. */
const char *encoding_of_bom(Bytes content);

/* Puts `content` into the empty `out` as UTF-8, keeping every space, line end and byte-order mark.
 * `encoding` is that of a file with no mark, and NULL means UTF-8. UTF-8 is copied unchecked, since
 * only the file's parser knows which bytes are comments. `name` is the file's, for errors. */
bool text_to_utf8(Buffer *out, const char *name, Bytes content, const char *encoding, Error *error);

/* Reads a file through text_to_utf8(). `encoding` is what --encoding gave, or NULL. */
bool text_read_file(const char *path, const char *encoding, Buffer *out, Error *error);

/* For one of several files that are read under one --encoding. Fails if `content` is good UTF-8 and
 * would say something else in `encoding`, since only the user knows which it is. */
bool encoding_check_shared(const char *name, Bytes content, const char *encoding, Error *error);

/* The same by a file's path. One that cannot be read passes, and is left for its reader to
 * report. */
bool encoding_check_shared_file(const char *path, const char *encoding, Error *error);

/* The same for each file of a command line. A single file passes, since the option is its own. */
bool encoding_check_files(char *const *paths, size_t count, const char *encoding, Error *error);

/* The first byte of `text` that is not UTF-8, or NULL. */
const char *text_find_bad_byte(const char *text);

/* Whether `text` is UTF-8. The error gives both remedies; the caller adds the file and line. */
bool text_check(const char *text, Error *error);

/* The same for a whole file that can hold no comment. The error names the file and line. */
bool text_check_file(const char *name, const char *text, Error *error);

/* Adds `text` to `out` with U+FFFD for each byte that is not UTF-8. */
void text_replace_bad_bytes(Buffer *out, const char *text);

/* The number, from 1, of the line of `text` on which `place` stands. */
unsigned text_line_of(const char *text, const char *place);
