/* Cutting text into lines and words, and comparing names. docs/text.md has the rules.
 *
 * Text is kept as it was typed. Where a space, a digit or a sign is syntax, these functions take
 * its full-width form too, since that is what a Chinese input method types. */
#pragma once

#include "common/base/encoding.h"

typedef struct Text {
    Buffer buffer;
    char *next;    /* the start of the next line; NULL after the last */
    unsigned line; /* the number, from 1, of the line last returned */
} Text;

/* Takes `content`, which is UTF-8 or has a byte-order mark. Every line end becomes '\n' and every
 * tab a space. A line may still hold bytes that are not UTF-8, so pass each one through
 * text_strip_comment(). `name` is the file's, for errors. After success, call text_free(). */
bool text_decode(Text *text, const char *name, Bytes content, Error *error);

/* The same for JSON, which has no comments and so must be UTF-8 throughout. What stands outside its
 * strings is folded, as by text_fold(), and accents are joined to their letters. */
bool text_decode_json(Text *text, const char *name, Bytes content, Error *error);

void text_free(Text *text);

/* The size of the first line of `utf8`, its end included; and, in `*bare`, without. */
size_t text_line_size(const char *utf8, size_t *bare);

/* The next line without the spaces round it, or NULL at the end. The caller may write in it. */
char *text_next_line(Text *text);

/* Ends `line` where the ASCII `marker` first stands. */
void text_cut_comment(char *line, const char *marker);

/* The same, and then fails as text_check() does if the rest of the line is not UTF-8. */
bool text_strip_comment(char *line, const char *marker, Error *error);

/* Cuts the next word off `*cursor`, in place. NULL when none is left. */
char *text_next_word(char **cursor);

/* For a list of names that may hold spaces: cuts off the fewest words that name something, or one
 * word if none do. */
char *text_next_name(char **cursor, bool (*exists)(const void *context, const char *name),
                     const void *context);

/* Removes the spaces round `text`, in place, and returns its new start. */
char *text_trim(char *text);

/* Turns full-width letters, digits and signs and every kind of space into ASCII, in place, and
 * returns `text`. It is for a value that is all syntax, such as "１０：３０", and never for a
 * name. */
char *text_fold(char *text);

/* Copies as many whole characters as fit in `size` bytes with a NUL. */
void text_copy(char *out, size_t size, const char *text);

/* The one rule for names and keywords: two are the same if they differ only in letter case, in
 * width, or in how an accent is stored (Unicode's NFKC_Casefold). */
bool text_is(const char *word, const char *other);

/* For sorting by that rule: a string for free() that is the same for names that are the same. NULL
 * if `name` is not UTF-8. */
char *text_name_key(const char *name);

/* The index of `word` among `count` names, by text_is(). On failure the error lists the names. */
bool text_choose(const char *word, const char *const *names, size_t count, size_t *index,
                 Error *error);

/* Whether it is UTF-8 with no control characters, which a screen or a report could not show. */
bool text_is_printable(const char *text);

/* The code point at `*cursor`, which it moves on. Broken UTF-8 gives U+FFFD; the end gives 0. */
uint32_t text_next_code_point(const char **cursor);

/* The same, but folded as by text_fold(): for reading syntax a character at a time. */
uint32_t text_next_sign(const char **cursor);
