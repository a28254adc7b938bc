#include "common/base/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"

static bool starts_with(Bytes content, const char *mark)
{
    return content.size >= strlen(mark) && memcmp(content.data, mark, strlen(mark)) == 0;
}

/* The encoding that a BOM or the pattern of zero bytes shows, or NULL. */
static const char *evident_encoding(Bytes content)
{
    if (starts_with(content, "\xEF\xBB\xBF")) {
        return "UTF-8";
    }
    if (starts_with(content, "\xFF\xFE")) {
        return "UTF-16LE";
    }
    if (starts_with(content, "\xFE\xFF")) {
        return "UTF-16BE";
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < content.size; i++) {
        zeros[i % 2] += content.data[i] == 0;
    }
    if (zeros[0] + zeros[1] <= content.size / 8) {
        return NULL;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* After a failure `out` holds what came before the bad bytes. */
static bool convert(Bytes content, const char *encoding, const char *wanted, Buffer *out)
{
    buffer_truncate(out, 0);
    size_t room = content.size * 3;
    char *to = (char *)buffer_extend(out, room);
    char *from = (char *)content.data;
    size_t left = content.size;
    iconv_t converter = iconv_open(wanted, encoding);
    if ((intptr_t)converter != -1) {
        iconv(converter, &from, &left, &to, &room);
        iconv_close(converter);
    }
    buffer_truncate(out, out->size - room);
    return left == 0;
}

static unsigned line_at(const char *start, const char *place)
{
    unsigned line = 1;
    for (const char *at = start; at < place; at++) {
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return line;
}

/* The ASCII character that stands for `code`, or 0 where it stands for itself. */
static char plain_form(uint32_t code)
{
    if (code == '\t' || code == '\f' || code == '\v' || code == 0xA0 || code == 0x202F ||
        code == 0x3000 || (code >= 0x2000 && code <= 0x200A)) {
        return ' ';
    }
    if (code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029) {
        return '\n';
    }
    if (code == 0x2212) {
        return '-';
    }
    return code >= 0xFF01 && code <= 0xFF5E ? (char)(code - 0xFEE0) : '\0';
}

/* BOMs, zero-width spaces and the DOS end-of-file mark. */
static bool is_invisible(uint32_t code)
{
    return code == 0xFEFF || code == 0x200B || code == 0x1A;
}

static void normalise(Buffer *buffer)
{
    char *to = (char *)buffer->data;
    for (const char *from = to; *from;) {
        const char *start = from;
        uint32_t code = text_next_code_point(&from);
        if (is_invisible(code) || (code == '\r' && *from == '\n')) {
            continue;
        }
        if (plain_form(code)) {
            *to++ = plain_form(code);
        } else {
            memmove(to, start, (size_t)(from - start));
            to += from - start;
        }
    }
    buffer_truncate(buffer, (size_t)(to - (char *)buffer->data));
}

const char *text_to_utf8(Buffer *out, const char *name, Bytes content, Error *error)
{
    /* Windows-1252 comes last, for the accent or no-break space of a western Notepad. */
    static const char *const guesses[] = {"UTF-8", "GB18030", "WINDOWS-1252"};
    if (content.size > TEXT_SIZE_LIMIT) {
        error_write(error, "%s: larger than the limit of %d bytes", name, TEXT_SIZE_LIMIT);
        return NULL;
    }
    const char *evident = evident_encoding(content);
    const char *encoding = evident && convert(content, evident, "UTF-8", out) ? evident : NULL;
    for (size_t i = 0; !evident && !encoding && i < COUNT_OF(guesses); i++) {
        encoding = convert(content, guesses[i], "UTF-8", out) ? guesses[i] : NULL;
    }
    const char *start = buffer_text(out);
    if (!encoding || strlen(start) != out->size) {
        error_write(error, "%s:%u: this is not text in %s", name,
                    line_at(start, start + strlen(start)),
                    evident ? evident : "UTF-8, UTF-16 or GB18030");
        buffer_free(out);
        return NULL;
    }
    return encoding;
}

void text_from_utf8(Buffer *out, Bytes utf8, const char *encoding)
{
    Buffer back = {0};
    if (!convert(utf8, "UTF-8", encoding, out) ||
        !text_to_utf8(&back, "", buffer_bytes(out), NULL) || back.size != utf8.size ||
        (utf8.size > 0 && memcmp(back.data, utf8.data, utf8.size) != 0)) {
        buffer_truncate(out, 0);
        buffer_add(out, utf8.data, utf8.size);
    }
    buffer_free(&back);
}

size_t text_line_size(const char *utf8, size_t *bare)
{
    for (const char *at = utf8;;) {
        *bare = (size_t)(at - utf8);
        const uint32_t code = text_next_code_point(&at);
        if (code == 0 || code == '\n' || plain_form(code) == '\n') {
            return (size_t)(at - utf8) + (code == '\r' && *at == '\n');
        }
    }
}

bool text_decode(Text *text, const char *name, Bytes content, Error *error)
{
    *text = (Text){0};
    if (!text_to_utf8(&text->buffer, name, content, error)) {
        return false;
    }
    normalise(&text->buffer);
    text->next = (char *)text->buffer.data;
    return true;
}

void text_free(Text *text)
{
    buffer_free(&text->buffer);
    text->next = NULL;
}

char *text_next_line(Text *text)
{
    if (!text->next || !*text->next) {
        return NULL;
    }
    text->line++;
    return text_trim(strsep(&text->next, "\n"));
}

void text_cut_comment(char *line, const char *marker)
{
    char *comment = strstr(line, marker);
    if (comment) {
        *comment = '\0';
    }
}

char *text_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, " ");
    char *end = word + strcspn(word, " ");
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

char *text_trim(char *text)
{
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ') {
        text[--size] = '\0';
    }
    return text;
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t kept = strnlen(text, size - 1);
    while (kept > 0 && (text[kept] & 0xC0) == 0x80) {
        kept--;
    }
    memmove(out, text, kept);
    out[kept] = '\0';
}

bool text_is(const char *word, const char *other)
{
    return strcasecmp(word, other) == 0;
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
        buffer_print(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    }
    error_write(error, "'%.60s' is not known; expected %s", word, buffer_text(&list));
    buffer_free(&list);
    return false;
}

uint32_t text_next_code_point(const char **cursor)
{
    const uint8_t *at = (const uint8_t *)*cursor;
    if (*at < 0x80) {
        *cursor += *at != 0;
        return *at;
    }
    unsigned following = *at >= 0xF0 ? 3 : *at >= 0xE0 ? 2 : *at >= 0xC0 ? 1 : 0;
    uint32_t code = *at++ & (0x3FU >> following);
    unsigned taken = 0;
    for (; taken < following && (*at & 0xC0) == 0x80; taken++) {
        code = code << 6 | (*at++ & 0x3FU);
    }
    *cursor = (const char *)at;
    return following > 0 && taken == following ? code : 0xFFFD;
}
