#include "common/base/ini_edit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/text.h"

/* Places in the text, which all lie at its end for a line that it does not have. */
typedef struct Line {
    unsigned number;
    size_t start;
    size_t content; /* after the spaces that it starts with */
    size_t value;   /* after its '=' and the spaces that follow, if it has one */
    size_t content_end;
    size_t comment; /* the same as `end` if it has none */
    size_t end;
    size_t next;
} Line;

/* Finds the parts of a line whose start and end are known. */
static void take_apart(Line *line, const char *text)
{
    const size_t size = line->end - line->start;
    char *copy = memory_new(size + 1, 1);
    for (size_t i = 0; i < size; i++) {
        copy[i] = text[line->start + i];
        if (copy[i] == '\t') {
            copy[i] = ' ';
        }
    }
    /* The reader trims a line before it looks for a comment. */
    char *content = text_trim(copy);
    const size_t whole = strlen(content);
    ini_cut_comment(content);
    line->content = line->start + (size_t)(content - copy);
    line->comment = strlen(content) < whole ? line->content + strlen(content) : line->end;
    line->content_end = line->content + strlen(text_trim(content));
    const char *at = content;
    for (uint32_t sign = 0; *at && sign != '=' && sign != ':';) {
        sign = text_next_sign(&at);
    }
    line->value = line->start + (size_t)(text_trim(content + (at - content)) - copy);
    free(copy);
}

static Line line_at(const Buffer *buffer, unsigned number)
{
    const char *text = buffer_text(buffer);
    Line line = {0};
    do {
        size_t bare = 0;
        line.start = line.next;
        line.next += text_line_size(text + line.start, &bare);
        line.end = line.start + bare;
    } while (++line.number < number && line.next > line.start);
    take_apart(&line, text);
    return line;
}

static void splice(Buffer *text, size_t from, size_t to, const char *between)
{
    Buffer changed = {0};
    buffer_add(&changed, buffer_text(text), from);
    buffer_print(&changed, "%s%s", between, buffer_text(text) + to);
    buffer_free(text);
    *text = changed;
}

/* That of the first line. */
static const char *line_end_of(const Buffer *text)
{
    const char *end = strpbrk(buffer_text(text), "\r\n");
    if (!end || *end == '\n') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

/* Makes `content` the line of that number, or the last. Returns the number that it has. */
static unsigned insert_line(Buffer *text, unsigned number, const char *content)
{
    const char *line_end = line_end_of(text);
    const Line line = line_at(text, number);
    const bool follows_open_line =
        line.start == text->size && text->size > 0 && !strchr("\r\n", text->data[text->size - 1]);
    Buffer whole = {0};
    buffer_print(&whole, "%s%s%s", follows_open_line ? line_end : "", content, line_end);
    splice(text, line.start, line.start, buffer_text(&whole));
    buffer_free(&whole);
    return line.number;
}

static bool is_blank(Line line)
{
    return line.content == line.content_end && line.comment == line.end;
}

static void remove_line(Buffer *text, unsigned number)
{
    const Line line = line_at(text, number);
    splice(text, line.start, line.comment < line.end ? line.comment : line.next, "");
}

void ini_edit_set(Buffer *text, const IniSection *section, const char *key, const char *value)
{
    const IniKey *old = ini_section_key(section, key);
    Buffer written = {0};
    if (old) {
        const Line line = line_at(text, old->line);
        /* Where there was no value, there is no space before it either. */
        buffer_print(&written, "%s", line.value == line.content_end && *value ? " " : "");
        ini_write_value(&written, value);
        splice(text, line.value, line.content_end, buffer_text(&written));
    } else {
        const size_t count = section->key_count;
        buffer_print(&written, "%s =%s", key, *value ? " " : "");
        ini_write_value(&written, value);
        insert_line(text, (count > 0 ? section->keys[count - 1].line : section->line) + 1,
                    buffer_text(&written));
    }
    buffer_free(&written);
}

void ini_edit_unset(Buffer *text, const IniSection *section, const char *key)
{
    const IniKey *old = ini_section_key(section, key);
    if (old) {
        remove_line(text, old->line);
    }
}

void ini_edit_remove(Buffer *text, const IniSection *section)
{
    for (size_t i = section->key_count; i > 0; i--) {
        remove_line(text, section->keys[i - 1].line);
    }
    remove_line(text, section->line);
    /* Of the blank lines on its two sides, one is enough. */
    if (section->line > 1 && is_blank(line_at(text, section->line - 1)) &&
        is_blank(line_at(text, section->line))) {
        remove_line(text, section->line - 1);
    }
}

static bool is_comment(Line line)
{
    return line.content == line.content_end && line.comment < line.end;
}

/* That of its heading, or of the first of the comments right above that. */
static unsigned first_line_of(const Buffer *text, const IniSection *section)
{
    unsigned number = section->line;
    while (number > 1 && is_comment(line_at(text, number - 1))) {
        number--;
    }
    return number;
}

/* Puts in `lines`, with a blank line between them and their neighbour. */
static unsigned insert_section(Buffer *text, const char *lines, const IniSection *next)
{
    unsigned number = next ? first_line_of(text, next) : line_at(text, UINT_MAX).number;
    if (next) {
        insert_line(text, number, "");
    } else if (number > 1 && !is_blank(line_at(text, number - 1))) {
        insert_line(text, number++, "");
    }
    return insert_line(text, number, lines);
}

unsigned ini_edit_add(Buffer *text, const char *heading, const IniSection *next)
{
    Buffer line = {0};
    buffer_print(&line, "[%s]", heading);
    const unsigned number = insert_section(text, buffer_text(&line), next);
    buffer_free(&line);
    return number;
}

void ini_edit_move(Buffer *text, const IniSection *section, const IniSection *next)
{
    const size_t count = section->key_count;
    const Line first = line_at(text, first_line_of(text, section));
    const Line last = line_at(text, count > 0 ? section->keys[count - 1].line : section->line);
    const Line after = line_at(text, last.number + 1);
    const size_t end = is_blank(after) ? after.next : last.next;
    Buffer lines = {0};
    buffer_add(&lines, buffer_text(text) + first.start, last.end - first.start);
    /* What is put in above it moves it down. */
    const size_t size = text->size;
    insert_section(text, buffer_text(&lines), next);
    const size_t shift = next && next->line < section->line ? text->size - size : 0;
    splice(text, first.start + shift, end + shift, "");
    buffer_free(&lines);
}

void ini_edit_rename(Buffer *text, const IniSection *section, const char *heading)
{
    const Line line = line_at(text, section->line);
    Buffer written = {0};
    buffer_print(&written, "[%s]", heading);
    splice(text, line.content, line.content_end, buffer_text(&written));
    buffer_free(&written);
}
