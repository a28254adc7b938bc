/* The one reader of text files, and the cutting of text into lines and words.
 *
 * It takes UTF-8, UTF-16 and GB18030, with or without a BOM, and any line end. What comes out is
 * UTF-8 with '\n' line ends, in which tabs, no-break and full-width spaces are plain spaces, and
 * full-width letters, digits and signs are their ASCII selves. */
#pragma once

#include "common/base/buffer.h"

enum { TEXT_SIZE_LIMIT = 16 << 20 };

typedef struct Text {
    Buffer buffer;
    char *next;    /* the start of the next line; NULL after the last */
    unsigned line; /* the number, from 1, of the line last returned */
} Text;

/* Decodes `content`; `name` is the file's, for errors. After success, call text_free(). */
bool text_decode(Text *text, const char *name, Bytes content, Error *error);
void text_free(Text *text);

/* For editors, which save a file as they found it: `content` as UTF-8 in the empty `out`, with
 * every space, line end and BOM kept. Returns the encoding's name, or NULL. */
const char *text_to_utf8(Buffer *out, const char *name, Bytes content, Error *error);

/* The reverse, into the empty `out`. Text that would not read back the same stays UTF-8. */
void text_from_utf8(Buffer *out, Bytes utf8, const char *encoding);

/* The size of the first line of such text, its end included; and, in `*bare`, without. */
size_t text_line_size(const char *utf8, size_t *bare);

/* The next line without the spaces round it, or NULL at the end. The caller may write in it. */
char *text_next_line(Text *text);

/* Ends `line` where `marker` first stands. */
void text_cut_comment(char *line, const char *marker);

/* Cuts the next word off `*cursor`, in place. NULL when none is left. */
char *text_next_word(char **cursor);

/* Removes the spaces round `text`, in place, and returns its new start. */
char *text_trim(char *text);

/* Copies as many whole characters as fit in `size` bytes with a NUL. */
void text_copy(char *out, size_t size, const char *text);

/* Whether two words are the same but for the case of ASCII letters. */
bool text_is(const char *word, const char *other);

/* The index of `word` among `count` names, by text_is(). On failure the error lists the names. */
bool text_choose(const char *word, const char *const *names, size_t count, size_t *index,
                 Error *error);

/* The code point at `*cursor`, which it moves on. Broken UTF-8 gives U+FFFD; the end gives 0. */
uint32_t text_next_code_point(const char **cursor);
