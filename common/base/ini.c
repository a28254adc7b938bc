#include "common/base/ini.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

typedef struct IniReading {
    Text text;
    IniHandler handler;
    void *context;
    Error *error;
    char section[INI_LINE_LIMIT];
    Buffer keys_seen; /* in this section, each between newlines */
} IniReading;

static bool note_key(IniReading *reading, const char *key)
{
    enum { KEYS_SIZE_LIMIT = 1 << 16 };
    char marked[INI_LINE_LIMIT + 3];
    snprintf(marked, sizeof marked, "\n%s\n", key);
    if (strcasestr(buffer_text(&reading->keys_seen), marked)) {
        return error_set(reading->error, "is given twice");
    }
    buffer_print(&reading->keys_seen, "%s", marked);
    return reading->keys_seen.size < KEYS_SIZE_LIMIT ||
           error_set(reading->error, "the keys under one heading take more than %d bytes",
                     KEYS_SIZE_LIMIT);
}

/* Moves `*cursor` past the quoted value that starts there, if one does and its quote is closed. */
static void skip_quoted_value(const char **cursor)
{
    const char *at = *cursor;
    const char *opening = at;
    uint32_t sign = 0;
    while ((sign = text_next_sign(&at)) == ' ') {
        opening = at;
    }
    if (sign != '"') {
        return;
    }
    while (*at) {
        /* A full-width quote ends only a value that one began. In any other it is text. */
        const bool may_close = *at == '"' || *opening != '"';
        if (text_next_sign(&at) == '"' && may_close) {
            *cursor = at;
            return;
        }
    }
}

void ini_cut_comment(char *line)
{
    bool in_key = true;
    bool after_space = false;
    for (const char *at = line; *at;) {
        const size_t place = (size_t)(at - line);
        const uint32_t sign = text_next_sign(&at);
        const bool before_space = text_next_sign(&(const char *){at}) == ' ';
        /* A '#' needs a space after it too, or a colour such as #ff8800 would be a comment. */
        if ((sign == ';' && (place == 0 || after_space)) ||
            (sign == '#' && (place == 0 || (after_space && before_space)))) {
            line[place] = '\0';
            return;
        }
        /* Only the first '=' starts a value, within whose quotes nothing is a comment. */
        if (sign == '=' && in_key) {
            in_key = false;
            skip_quoted_value(&at);
        }
        after_space = sign == ' ';
    }
}

/* What stands between `opening` and `closing`, cut out in place. NULL, with `text` unchanged,
 * unless it begins with the one and ends with the other. */
static char *between(char *text, char opening, char closing)
{
    const char *start = text;
    if (text_next_sign(&start) != (uint8_t)opening) {
        return NULL;
    }
    const char *last = start;
    uint32_t sign = 0;
    for (const char *at = start; *at;) {
        last = at;
        sign = text_next_sign(&at);
    }
    if (sign != (uint8_t)closing) {
        return NULL;
    }
    text[last - text] = '\0';
    return text + (start - text);
}

/* Ends `line` at its first '=' or ':', and returns what follows. NULL if it has neither. */
static char *cut_value(char *line)
{
    for (const char *at = line; *at;) {
        const size_t place = (size_t)(at - line);
        const uint32_t sign = text_next_sign(&at);
        if (sign == '=' || sign == ':') {
            line[place] = '\0';
            return text_trim(line + (at - line));
        }
    }
    return NULL;
}

static bool on_key(IniReading *reading, char *line)
{
    char *value = cut_value(line);
    if (!value) {
        return error_set(reading->error, "expected 'key = value' or '[section]', not '%.60s'",
                         line);
    }
    char *unquoted = between(value, '"', '"');
    /* A key is syntax, and is folded. Its value may be a name, and stays as typed. */
    const IniEntry entry = {reading->section, text_fold(text_trim(line)),
                            unquoted ? unquoted : value, reading->text.line};
    return (note_key(reading, entry.key) &&
            reading->handler(reading->context, &entry, reading->error)) ||
           error_wrap(reading->error, "%.60s", entry.key);
}

static bool on_heading(IniReading *reading, char *line)
{
    char *heading = between(line, '[', ']');
    if (!heading) {
        return error_set(reading->error, "a heading must end with ']'");
    }
    snprintf(reading->section, sizeof reading->section, "%s", text_trim(heading));
    buffer_truncate(&reading->keys_seen, 0);
    char no_value[] = "";
    IniEntry entry = {reading->section, NULL, no_value, reading->text.line};
    return reading->handler(reading->context, &entry, reading->error);
}

static bool read_line(IniReading *reading, char *line)
{
    ini_cut_comment(line);
    line = text_trim(line);
    if (*line == '\0') {
        return true;
    }
    /* Only now, with the comment gone, must the bytes be UTF-8. */
    if (!text_check(line, reading->error)) {
        return false;
    }
    if (strlen(line) > INI_LINE_LIMIT) {
        return error_set(reading->error, "the line is longer than %d bytes", INI_LINE_LIMIT);
    }
    const bool is_heading = text_next_sign(&(const char *){line}) == '[';
    return is_heading ? on_heading(reading, line) : on_key(reading, line);
}

bool ini_read(const char *name, Bytes content, IniHandler handler, void *context, Error *error)
{
    IniReading reading = {.handler = handler, .context = context, .error = error};
    if (!text_decode(&reading.text, name, content, error)) {
        return false;
    }
    bool ok = true;
    for (char *line; ok && (line = text_next_line(&reading.text));) {
        ok = read_line(&reading, line) || error_wrap(error, "%s:%u", name, reading.text.line);
    }
    buffer_free(&reading.keys_seen);
    text_free(&reading.text);
    return ok;
}

void ini_write_value(Buffer *out, const char *value)
{
    /* Quotes protect whatever reading the line back would cut off. */
    bool needs_quotes = false;
    for (const char *at = value; *at;) {
        const bool is_first = at == value;
        const uint32_t sign = text_next_sign(&at);
        /* A colour, such as #ff8800, stays as people write it. */
        const bool is_colour = is_first && isxdigit((unsigned char)*at);
        needs_quotes |= sign == '"' || sign == ';' || (sign == '#' && !is_colour) ||
                        (sign == ' ' && (is_first || !*at));
    }
    buffer_print(out, needs_quotes ? "\"%s\"" : "%s", value);
}
