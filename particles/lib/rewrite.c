#include "particles/lib/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "particles/lib/write.h"

static const char NAME[] = "the effect";

typedef struct EffectLine {
    const char *start;
    size_t bare; /* its size without its end */
    size_t size;
} EffectLine;

/* A text that is being copied to `out`. */
typedef struct EffectText {
    EffectLine *lines;
    size_t count;
    char line_end[8]; /* for new lines */
    size_t end_size;  /* of the last line put out */
    Effect effect;
    KeyLines keys;
    Buffer *out;
} EffectText;

/* Lines, from 0, up to but not including `end`. */
typedef struct LineRange {
    size_t start;
    size_t end;
} LineRange;

static bool open_text(EffectText *file, const char *text, uint32_t index, Buffer *out, Error *error)
{
    *file = (EffectText){.line_end = "\n", .out = out};
    if (!effect_read_with_lines(&file->effect, &file->keys, NAME,
                                (Bytes){(const uint8_t *)text, strlen(text)}, error)) {
        return false;
    }
    if (index >= file->effect.emitter_count) {
        return error_set(error, "there is no such emitter");
    }
    const size_t mark = strncmp(text, TEXT_BOM, strlen(TEXT_BOM)) == 0 ? strlen(TEXT_BOM) : 0;
    buffer_add(out, text, mark);
    size_t capacity = 0;
    for (text += mark; *text; text += file->lines[file->count++].size) {
        file->lines = memory_reserve(file->lines, &capacity, file->count + 1, sizeof(EffectLine));
        EffectLine *line = &file->lines[file->count];
        line->start = text;
        line->size = text_line_size(text, &line->bare);
        /* New lines end as the file's first line does. */
        if (file->count == 0) {
            text_copy(file->line_end, line->size - line->bare + 1, text + line->bare);
        }
    }
    return file->count > 0;
}

static bool close_text(EffectText *file, Error *error)
{
    const EffectLine last = file->lines[file->count - 1];
    /* A file whose last line had no end stays so. */
    if (last.size == last.bare) {
        buffer_truncate(file->out, file->out->size - file->end_size);
    }
    free(file->lines);
    /* Only text that reads back is given out. */
    const bool sound = effect_read(&file->effect, NAME, buffer_bytes(file->out), error);
    if (!sound) {
        buffer_free(file->out);
    }
    return sound;
}

static void end_line(EffectText *file)
{
    buffer_print(file->out, "%s", file->line_end);
    file->end_size = strlen(file->line_end);
}

/* Puts out the line from byte `from` on. */
static void put_rest(EffectText *file, EffectLine line, size_t from)
{
    buffer_add(file->out, line.start + from, line.size - from);
    file->end_size = line.size - line.bare;
    if (file->end_size == 0) {
        end_line(file);
    }
}

static void put_lines(EffectText *file, size_t start, size_t end)
{
    for (size_t i = start; i < end; i++) {
        put_rest(file, file->lines[i], 0);
    }
}

/* The character at `*at` as the reader sees it, which it moves past. '?' if that is not ASCII. */
static char take_plain(EffectLine line, size_t *at)
{
    const char *next = line.start + *at;
    const uint32_t sign = text_next_sign(&next);
    *at = (size_t)(next - line.start);
    return sign < 0x80 ? (char)sign : '?';
}

/* Moves `*at` to the next character that is no space, and returns that, or 0 at the line's end. */
static char skip_spaces(EffectLine line, size_t *at)
{
    for (size_t next = *at; next < line.bare; *at = next) {
        const char plain = take_plain(line, &next);
        if (plain != ' ') {
            return plain;
        }
    }
    return '\0';
}

static char first_sign(EffectLine line)
{
    return skip_spaces(line, &(size_t){0});
}

static bool is_comment(EffectLine line)
{
    return first_sign(line) == ';' || first_sign(line) == '#';
}

/* Where the words from `at` on end, before any comment and the spaces that lead to it. */
static size_t end_of_words(EffectLine line, size_t at)
{
    for (size_t end = at;; end = at) {
        const char sign = skip_spaces(line, &at);
        const bool spaced = at > end;
        if (sign == '\0' || (spaced && sign == ';')) {
            return end;
        }
        take_plain(line, &at);
        if (spaced && sign == '#' && at < line.bare && take_plain(line, &(size_t){at}) == ' ') {
            return end;
        }
    }
}

static void put_value(EffectText *file, EffectLine line, const EmitterKey *key,
                      const Emitter *emitter)
{
    size_t at = 0;
    while (at < line.bare && !strchr("=:", take_plain(line, &at))) {
    }
    skip_spaces(line, &at);
    buffer_add(file->out, line.start, at);
    key_write(key, emitter, file->out);
    put_rest(file, line, end_of_words(line, at));
}

static void put_heading(EffectText *file, EffectLine line, const char *name)
{
    size_t at = 0;
    skip_spaces(line, &at);
    buffer_print(file->out, "%.*s[emitter%s%s]", (int)at, line.start, *name ? " " : "", name);
    put_rest(file, line, end_of_words(line, at));
}

/* The line, from 1, that the key stands on, or that it would best come after. */
static unsigned line_for(const EffectText *file, uint32_t index, size_t key)
{
    for (size_t before = key + 1; before-- > 0;) {
        if (file->keys.of[index][before] > 0) {
            return file->keys.of[index][before];
        }
    }
    return file->effect.emitters[index].line;
}

static void change_line(EffectText *file, size_t at, uint32_t index, const Emitter *emitter,
                        const bool *changed)
{
    const Emitter *old = &file->effect.emitters[index];
    const unsigned *lines = file->keys.of[index];
    size_t own = 0;
    while (own < EMITTER_KEY_COUNT && lines[own] != at + 1) {
        own++;
    }
    if (own < EMITTER_KEY_COUNT && changed[own]) {
        put_value(file, file->lines[at], &KEYS[own], emitter);
    } else if (old->line == at + 1 && strcmp(old->name, emitter->name) != 0) {
        put_heading(file, file->lines[at], emitter->name);
    } else {
        put_lines(file, at, at + 1);
    }
    for (size_t key = 0; key < EMITTER_KEY_COUNT; key++) {
        /* A key that the file did not have goes after its neighbour, with the same indent. */
        if (changed[key] && lines[key] == 0 && line_for(file, index, key) == at + 1) {
            size_t indent = 0;
            skip_spaces(file->lines[at], &indent);
            buffer_print(file->out, "%.*s%s = ", (int)indent, file->lines[at].start,
                         KEYS[key].name);
            key_write(&KEYS[key], emitter, file->out);
            end_line(file);
        }
    }
}

bool rewrite_change(const char *text, uint32_t index, const Emitter *emitter, Buffer *out,
                    Error *error)
{
    EffectText file;
    if (!open_text(&file, text, index, out, error)) {
        return false;
    }
    bool changed[EMITTER_KEY_COUNT];
    for (size_t key = 0; key < EMITTER_KEY_COUNT; key++) {
        changed[key] = key_differs(&KEYS[key], emitter, &file.effect.emitters[index]);
    }
    for (size_t at = 0; at < file.count; at++) {
        change_line(&file, at, index, emitter, changed);
    }
    return close_text(&file, error);
}

bool rewrite_add(const char *text, const Emitter *emitter, Buffer *out, Error *error)
{
    EffectText file;
    if (!open_text(&file, text, 0, out, error)) {
        return false;
    }
    put_lines(&file, 0, file.count);
    end_line(&file);
    emitter_write(emitter, file.line_end, out);
    return close_text(&file, error);
}

/* An emitter starts at the comments just above its heading. */
static size_t start_of(const EffectText *file, uint32_t index)
{
    size_t start = file->effect.emitters[index].line - 1;
    while (start > 0 && is_comment(file->lines[start - 1])) {
        start--;
    }
    return start;
}

static LineRange block_of(const EffectText *file, uint32_t index)
{
    const size_t next =
        index + 1 < file->effect.emitter_count ? start_of(file, index + 1) : file->count;
    LineRange block = {start_of(file, index), 0};
    for (size_t key = 0; key < EMITTER_KEY_COUNT; key++) {
        block.end = file->keys.of[index][key] > block.end ? file->keys.of[index][key] : block.end;
    }
    while (block.end < next && is_comment(file->lines[block.end])) {
        block.end++;
    }
    return block;
}

bool rewrite_duplicate(const char *text, uint32_t index, const char *name, Buffer *out,
                       Error *error)
{
    EffectText file;
    if (!open_text(&file, text, index, out, error)) {
        return false;
    }
    const LineRange block = block_of(&file, index);
    const size_t heading = file.effect.emitters[index].line - 1;
    put_lines(&file, 0, block.end);
    end_line(&file);
    put_lines(&file, block.start, heading);
    put_heading(&file, file.lines[heading], name);
    put_lines(&file, heading + 1, file.count);
    return close_text(&file, error);
}

bool rewrite_remove(const char *text, uint32_t index, Buffer *out, Error *error)
{
    EffectText file;
    if (!open_text(&file, text, index, out, error)) {
        return false;
    }
    const LineRange block = block_of(&file, index);
    /* The blank line above it goes too. */
    const bool gap = block.start > 0 && first_sign(file.lines[block.start - 1]) == '\0';
    put_lines(&file, 0, block.start - gap);
    put_lines(&file, block.end, file.count);
    return close_text(&file, error);
}

bool rewrite_swap_with_next(const char *text, uint32_t index, Buffer *out, Error *error)
{
    EffectText file;
    if (!open_text(&file, text, index + 1, out, error)) {
        return false;
    }
    const LineRange first = block_of(&file, index);
    const LineRange second = block_of(&file, index + 1);
    put_lines(&file, 0, first.start);
    put_lines(&file, second.start, second.end);
    put_lines(&file, first.end, second.start);
    put_lines(&file, first.start, first.end);
    put_lines(&file, second.end, file.count);
    return close_text(&file, error);
}
