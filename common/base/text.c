#include "common/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { ASCII_END = 0x80, REPLACEMENT_CHARACTER = 0xFFFD };

uint32_t text_next_code_point(const char **cursor)
{
    const uint8_t *at = (const uint8_t *)*cursor;
    /* The cursor stops on the final zero, so a caller may ask again. */
    if (*at < ASCII_END) {
        *cursor += *at != 0;
        return *at;
    }
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(at, -1, &code);
    if (size < 0) {
        *cursor += 1;
        return REPLACEMENT_CHARACTER;
    }
    *cursor += size;
    return (uint32_t)code;
}

uint32_t text_next_sign(const char **cursor)
{
    enum { MINUS_SIGN = 0x2212, WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E };
    const uint32_t code = text_next_code_point(cursor);
    if (code < ASCII_END) {
        return code == '\t' ? ' ' : code;
    }
    /* The full-width forms stand in ASCII's order, from '!' to '~'. */
    if (code >= WIDE_FIRST && code <= WIDE_LAST) {
        return code - WIDE_FIRST + '!';
    }
    if (utf8proc_category((utf8proc_int32_t)code) == UTF8PROC_CATEGORY_ZS) {
        return ' ';
    }
    return code == MINUS_SIGN ? '-' : code;
}

/* Moves the character from `start` to `end` back to `to`, or puts `code` there if that is ASCII. */
static char *put_character(char *to, uint32_t code, const char *start, const char *end)
{
    if (code < ASCII_END) {
        *to = (char)code;
        return to + 1;
    }
    memmove(to, start, (size_t)(end - start));
    return to + (end - start);
}

char *text_fold(char *text)
{
    char *to = text;
    for (const char *from = text; *from;) {
        const char *start = from;
        const uint32_t sign = text_next_sign(&from);
        to = put_character(to, sign, start, from);
    }
    *to = '\0';
    return text;
}

/* NEL, and the separators of lines and of paragraphs. */
static bool is_unicode_line_end(uint32_t code)
{
    return code == 0x85 || code == 0x2028 || code == 0x2029;
}

/* Byte-order marks, zero-width spaces and the DOS end-of-file mark. */
static bool is_invisible(uint32_t code)
{
    return code == 0xFEFF || code == 0x200B || code == 0x1A;
}

static void normalise_lines(Buffer *buffer)
{
    /* In a comment of another encoding, bytes that spell a Unicode line end are a letter. */
    const bool is_utf8 = !text_find_bad_byte(buffer_text(buffer));
    char *to = (char *)buffer->data;
    for (const char *from = to; *from;) {
        const char *start = from;
        uint32_t code = text_next_code_point(&from);
        /* Of CR and LF together only the LF is kept. */
        if (is_invisible(code) || (code == '\r' && *from == '\n')) {
            continue;
        }
        if (code == '\r' || (is_utf8 && is_unicode_line_end(code))) {
            code = '\n';
        } else if (code == '\t' || code == '\f' || code == '\v') {
            code = ' ';
        }
        to = put_character(to, code, start, from);
    }
    buffer_truncate(buffer, (size_t)(to - (char *)buffer->data));
}

bool text_decode(Text *text, const char *name, Bytes content, Error *error)
{
    *text = (Text){0};
    if (!text_to_utf8(&text->buffer, name, content, NULL, error)) {
        return false;
    }
    normalise_lines(&text->buffer);
    text->next = (char *)text->buffer.data;
    return true;
}

static void fold_outside_strings(Buffer *json)
{
    char *to = (char *)json->data;
    bool in_string = false;
    bool opened_wide = false;
    bool escaped = false;
    for (const char *from = to; *from;) {
        const char *start = from;
        const uint32_t sign = text_next_sign(&from);
        const bool is_wide = from - start > 1;
        /* A full-width quote ends only a string that one began. In any other it is text. */
        const bool is_quote = sign == '"' && !escaped && (!in_string || opened_wide || !is_wide);
        escaped = in_string && !escaped && *start == '\\';
        /* Within a string the first byte is given as the code, which leaves the character as it
         * is. */
        to = put_character(to, in_string && !is_quote ? (uint8_t)*start : sign, start, from);
        if (is_quote) {
            in_string = !in_string;
            opened_wide = is_wide;
        }
    }
    buffer_truncate(json, (size_t)(to - (char *)json->data));
}

bool text_decode_json(Text *text, const char *name, Bytes content, Error *error)
{
    if (!text_decode(text, name, content, error)) {
        return false;
    }
    if (!text_check_file(name, buffer_text(&text->buffer), error)) {
        text_free(text);
        return false;
    }
    fold_outside_strings(&text->buffer);
    /* A Mac may store an accent apart from its letter, and the fonts draw the two only as one. */
    char *composed = (char *)utf8proc_NFC(text->buffer.data);
    if (!composed) {
        abort();
    }
    buffer_truncate(&text->buffer, 0);
    buffer_add(&text->buffer, composed, strlen(composed));
    free(composed);
    text->next = (char *)text->buffer.data;
    return true;
}

void text_free(Text *text)
{
    buffer_free(&text->buffer);
    text->next = NULL;
}

size_t text_line_size(const char *utf8, size_t *bare)
{
    for (const char *at = utf8;;) {
        *bare = (size_t)(at - utf8);
        const uint32_t code = text_next_code_point(&at);
        if (code == 0 || code == '\n' || code == '\r' || is_unicode_line_end(code)) {
            return (size_t)(at - utf8) + (code == '\r' && *at == '\n');
        }
    }
}

char *text_next_line(Text *text)
{
    if (!text->next || !*text->next) {
        return NULL;
    }
    text->line++;
    return text_trim(strsep(&text->next, "\n"));
}

static bool starts_with_signs(const char *text, const char *signs)
{
    while (*signs && text_next_sign(&text) == (uint8_t)*signs) {
        signs++;
    }
    return *signs == '\0';
}

void text_cut_comment(char *line, const char *marker)
{
    const char *at = line;
    while (*at && !starts_with_signs(at, marker)) {
        text_next_code_point(&at);
    }
    line[at - line] = '\0';
}

bool text_strip_comment(char *line, const char *marker, Error *error)
{
    text_cut_comment(line, marker);
    return text_check(line, error);
}

static char *skip_spaces(char *text)
{
    const char *start = text;
    for (const char *at = text; text_next_sign(&at) == ' ';) {
        start = at;
    }
    return text + (start - text);
}

char *text_next_word(char **cursor)
{
    char *word = skip_spaces(*cursor);
    const char *end = word;
    const char *next = word;
    while (*next && text_next_sign(&next) != ' ') {
        end = next;
    }
    *cursor = word + (next - word);
    word[end - word] = '\0';
    return *word ? word : NULL;
}

char *text_next_name(char **cursor, bool (*exists)(const void *context, const char *name),
                     const void *context)
{
    char *name = skip_spaces(*cursor);
    for (const char *next = name; *name;) {
        char *end = name + (next - name);
        const uint32_t sign = text_next_sign(&next);
        if (sign != ' ' && sign != '\0') {
            continue;
        }
        const char kept = *end;
        *end = '\0';
        if (exists(context, name)) {
            *cursor = kept ? name + (next - name) : end;
            return name;
        }
        *end = kept;
        if (!kept) {
            break;
        }
    }
    return text_next_word(cursor);
}

char *text_trim(char *text)
{
    text = skip_spaces(text);
    const char *end = text;
    for (const char *at = text; *at;) {
        if (text_next_sign(&at) != ' ') {
            end = at;
        }
    }
    text[end - text] = '\0';
    return text;
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t kept = strnlen(text, size - 1);
    /* Back up over continuation bytes, so as not to cut a character in two. */
    while (kept > 0 && (text[kept] & 0xC0) == 0x80) {
        kept--;
    }
    memmove(out, text, kept);
    out[kept] = '\0';
}

char *text_name_key(const char *name)
{
    return (char *)utf8proc_NFKC_Casefold((const uint8_t *)name);
}

bool text_is(const char *word, const char *other)
{
    /* Nearly every comparison is settled within ASCII, which needs no memory. */
    const uint8_t *a = (const uint8_t *)word;
    const uint8_t *b = (const uint8_t *)other;
    for (; *a && tolower(*a) == tolower(*b); a++) {
        b++;
    }
    if (*a < ASCII_END && *b < ASCII_END) {
        return *a == *b;
    }
    char *folded = text_name_key(word);
    char *other_folded = text_name_key(other);
    const bool same = folded && other_folded && strcmp(folded, other_folded) == 0;
    free(folded);
    free(other_folded);
    return same;
}

bool text_choose(const char *word, const char *const *names, size_t count, size_t *index,
                 Error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (text_is(word, names[i])) {
            *index = i;
            return true;
        }
    }
    Buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            buffer_print(&list, i + 1 < count ? ", " : " or ");
        }
        buffer_print(&list, "%s", names[i]);
    }
    error_write(error, "'%.60s' is not known; expected %s", word, buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool text_is_printable(const char *text)
{
    for (const char *cursor = text; *cursor;) {
        const uint32_t code = text_next_code_point(&cursor);
        if (code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0xFFFD) {
            return false;
        }
    }
    return true;
}
