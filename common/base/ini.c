#include "common/base/ini.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

typedef struct Reading {
    Text text;
    IniHandler handler;
    void *context;
    Error *error;
    char section[INI_LINE_LIMIT];
    Buffer keys_seen; /* in this section, each between newlines */
} Reading;

static bool note_key(Reading *reading, const char *key)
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

/* While comments are cut off, bytes that UTF-8 never has stand for the signs within quotes. */
static const char COMMENT_SIGNS[] = ";#";
static const char STAND_INS[] = "\xFE\xFF";

static void swap_signs(char *text, const char *end, const char *from, const char *to)
{
    for (; text < end; text++) {
        const char *sign = strchr(from, *text);
        if (sign) {
            *text = to[sign - from];
        }
    }
}

static void shield_quoted_value(char *line)
{
    char *value = line + strcspn(line, "=;#");
    value += *value == '=' ? 1 + strspn(value + 1, " ") : 0;
    const char *end = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (end) {
        swap_signs(value, end, COMMENT_SIGNS, STAND_INS);
    }
}

static char *unquote(char *value)
{
    size_t size = strlen(value);
    swap_signs(value, value + size, STAND_INS, COMMENT_SIGNS);
    if (size < 2 || value[0] != '"' || value[size - 1] != '"') {
        return value;
    }
    value[size - 1] = '\0';
    return value + 1;
}

static bool on_key(Reading *reading, char *line)
{
    char *sign = strpbrk(line, "=:");
    if (!sign) {
        return error_set(reading->error, "expected 'key = value' or '[section]', not '%.60s'",
                         line);
    }
    *sign = '\0';
    const IniEntry entry = {reading->section, text_trim(line), unquote(text_trim(sign + 1)),
                            reading->text.line};
    return (note_key(reading, entry.key) &&
            reading->handler(reading->context, &entry, reading->error)) ||
           error_wrap(reading->error, "%.60s", entry.key);
}

static bool on_heading(Reading *reading, char *line)
{
    size_t size = strlen(line);
    if (line[size - 1] != ']') {
        return error_set(reading->error, "a heading must end with ']'");
    }
    line[size - 1] = '\0';
    snprintf(reading->section, sizeof reading->section, "%s", text_trim(line + 1));
    buffer_truncate(&reading->keys_seen, 0);
    char no_value[] = "";
    IniEntry entry = {reading->section, NULL, no_value, reading->text.line};
    return reading->handler(reading->context, &entry, reading->error);
}

static bool read_line(Reading *reading, char *line)
{
    shield_quoted_value(line);
    text_cut_comment(line, " # ");
    text_cut_comment(line, " ;");
    line = text_trim(line);
    if (*line == '\0' || *line == '#' || *line == ';') {
        return true;
    }
    if (strlen(line) > INI_LINE_LIMIT) {
        return error_set(reading->error, "the line is longer than %d bytes", INI_LINE_LIMIT);
    }
    return *line == '[' ? on_heading(reading, line) : on_key(reading, line);
}

bool ini_read(const char *name, Bytes content, IniHandler handler, void *context, Error *error)
{
    Reading reading = {.handler = handler, .context = context, .error = error};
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
    const size_t size = strlen(value);
    const bool is_bare =
        size == 0 || (!strpbrk(value, "\";#") && value[0] != ' ' && value[size - 1] != ' ');
    buffer_print(out, is_bare ? "%s" : "\"%s\"", value);
}
