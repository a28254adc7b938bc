#include "particles/lib/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "particles/lib/write.h"

static const char NAME[] = "the effect";

typedef struct Line {
    const char *start;
    size_t bare; /* its size without its end */
    size_t size;
} Line;

/* A text that is being copied to `out`. */
typedef struct Page {
    Line *lines;
    size_t count;
    char line_end[8]; /* for new lines */
    size_t end_size;  /* of the last line put out */
    Effect effect;
    KeyLines keys;
    Buffer *out;
} Page;

/* Lines, from 0, up to but not including `end`. */
typedef struct Block {
    size_t start;
    size_t end;
} Block;

static bool open_page(Page *page, const char *text, uint32_t index, Buffer *out, Error *error)
{
    *page = (Page){.line_end = "\n", .out = out};
    if (!effect_read_with_lines(&page->effect, &page->keys, NAME,
                                (Bytes){(const uint8_t *)text, strlen(text)}, error)) {
        return false;
    }
    if (index >= page->effect.emitter_count) {
        return error_set(error, "there is no such emitter");
    }
    const size_t mark = strncmp(text, TEXT_BOM, strlen(TEXT_BOM)) == 0 ? strlen(TEXT_BOM) : 0;
    buffer_add(out, text, mark);
    size_t capacity = 0;
    for (text += mark; *text; text += page->lines[page->count++].size) {
        page->lines = memory_reserve(page->lines, &capacity, page->count + 1, sizeof(Line));
        Line *line = &page->lines[page->count];
        line->start = text;
        line->size = text_line_size(text, &line->bare);
        if (page->count == 0) {
            text_copy(page->line_end, line->size - line->bare + 1, text + line->bare);
        }
    }
    return page->count > 0;
}

static bool close_page(Page *page, Error *error)
{
    const Line last = page->lines[page->count - 1];
    if (last.size == last.bare) {
        buffer_truncate(page->out, page->out->size - page->end_size);
    }
    free(page->lines);
    const bool sound = effect_read(&page->effect, NAME, buffer_bytes(page->out), error);
    if (!sound) {
        buffer_free(page->out);
    }
    return sound;
}

static void end_line(Page *page)
{
    buffer_print(page->out, "%s", page->line_end);
    page->end_size = strlen(page->line_end);
}

/* Puts out the line from byte `from` on. */
static void put_rest(Page *page, Line line, size_t from)
{
    buffer_add(page->out, line.start + from, line.size - from);
    page->end_size = line.size - line.bare;
    if (page->end_size == 0) {
        end_line(page);
    }
}

static void put_lines(Page *page, size_t start, size_t end)
{
    for (size_t i = start; i < end; i++) {
        put_rest(page, page->lines[i], 0);
    }
}

/* The character at `*at` as the reader sees it, which it moves past. '?' if that is not ASCII. */
static char take_plain(Line line, size_t *at)
{
    const char *next = line.start + *at;
    const uint32_t sign = text_next_sign(&next);
    *at = (size_t)(next - line.start);
    return sign < 0x80 ? (char)sign : '?';
}

/* Moves `*at` to the next character that is no space, and returns that, or 0 at the line's end. */
static char skip_spaces(Line line, size_t *at)
{
    for (size_t next = *at; next < line.bare; *at = next) {
        const char plain = take_plain(line, &next);
        if (plain != ' ') {
            return plain;
        }
    }
    return '\0';
}

static char first_sign(Line line)
{
    return skip_spaces(line, &(size_t){0});
}

static bool is_comment(Line line)
{
    return first_sign(line) == ';' || first_sign(line) == '#';
}

/* Where the words from `at` on end, before any comment and the spaces that lead to it. */
static size_t end_of_words(Line line, size_t at)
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

static void put_value(Page *page, Line line, const Key *key, const Emitter *emitter)
{
    size_t at = 0;
    while (at < line.bare && !strchr("=:", take_plain(line, &at))) {
    }
    skip_spaces(line, &at);
    buffer_add(page->out, line.start, at);
    key_write(key, emitter, page->out);
    put_rest(page, line, end_of_words(line, at));
}

static void put_heading(Page *page, Line line, const char *name)
{
    size_t at = 0;
    skip_spaces(line, &at);
    buffer_print(page->out, "%.*s[emitter%s%s]", (int)at, line.start, *name ? " " : "", name);
    put_rest(page, line, end_of_words(line, at));
}

/* The line, from 1, that the key stands on, or that it would best come after. */
static unsigned line_for(const Page *page, uint32_t index, size_t key)
{
    for (size_t before = key + 1; before-- > 0;) {
        if (page->keys.of[index][before] > 0) {
            return page->keys.of[index][before];
        }
    }
    return page->effect.emitters[index].line;
}

static void change_line(Page *page, size_t at, uint32_t index, const Emitter *emitter,
                        const bool *changed)
{
    const Emitter *old = &page->effect.emitters[index];
    const unsigned *lines = page->keys.of[index];
    size_t own = 0;
    while (own < KEY_COUNT && lines[own] != at + 1) {
        own++;
    }
    if (own < KEY_COUNT && changed[own]) {
        put_value(page, page->lines[at], &KEYS[own], emitter);
    } else if (old->line == at + 1 && strcmp(old->name, emitter->name) != 0) {
        put_heading(page, page->lines[at], emitter->name);
    } else {
        put_lines(page, at, at + 1);
    }
    for (size_t key = 0; key < KEY_COUNT; key++) {
        if (changed[key] && lines[key] == 0 && line_for(page, index, key) == at + 1) {
            size_t indent = 0;
            skip_spaces(page->lines[at], &indent);
            buffer_print(page->out, "%.*s%s = ", (int)indent, page->lines[at].start,
                         KEYS[key].name);
            key_write(&KEYS[key], emitter, page->out);
            end_line(page);
        }
    }
}

bool rewrite_change(const char *text, uint32_t index, const Emitter *emitter, Buffer *out,
                    Error *error)
{
    Page page;
    if (!open_page(&page, text, index, out, error)) {
        return false;
    }
    bool changed[KEY_COUNT];
    for (size_t key = 0; key < KEY_COUNT; key++) {
        changed[key] = key_differs(&KEYS[key], emitter, &page.effect.emitters[index]);
    }
    for (size_t at = 0; at < page.count; at++) {
        change_line(&page, at, index, emitter, changed);
    }
    return close_page(&page, error);
}

bool rewrite_add(const char *text, const Emitter *emitter, Buffer *out, Error *error)
{
    Page page;
    if (!open_page(&page, text, 0, out, error)) {
        return false;
    }
    put_lines(&page, 0, page.count);
    end_line(&page);
    emitter_write(emitter, page.line_end, out);
    return close_page(&page, error);
}

static size_t start_of(const Page *page, uint32_t index)
{
    size_t start = page->effect.emitters[index].line - 1;
    while (start > 0 && is_comment(page->lines[start - 1])) {
        start--;
    }
    return start;
}

static Block block_of(const Page *page, uint32_t index)
{
    const size_t next =
        index + 1 < page->effect.emitter_count ? start_of(page, index + 1) : page->count;
    Block block = {start_of(page, index), 0};
    for (size_t key = 0; key < KEY_COUNT; key++) {
        block.end = page->keys.of[index][key] > block.end ? page->keys.of[index][key] : block.end;
    }
    while (block.end < next && is_comment(page->lines[block.end])) {
        block.end++;
    }
    return block;
}

bool rewrite_duplicate(const char *text, uint32_t index, const char *name, Buffer *out,
                       Error *error)
{
    Page page;
    if (!open_page(&page, text, index, out, error)) {
        return false;
    }
    const Block block = block_of(&page, index);
    const size_t heading = page.effect.emitters[index].line - 1;
    put_lines(&page, 0, block.end);
    end_line(&page);
    put_lines(&page, block.start, heading);
    put_heading(&page, page.lines[heading], name);
    put_lines(&page, heading + 1, page.count);
    return close_page(&page, error);
}

bool rewrite_remove(const char *text, uint32_t index, Buffer *out, Error *error)
{
    Page page;
    if (!open_page(&page, text, index, out, error)) {
        return false;
    }
    const Block block = block_of(&page, index);
    const bool gap = block.start > 0 && first_sign(page.lines[block.start - 1]) == '\0';
    put_lines(&page, 0, block.start - gap);
    put_lines(&page, block.end, page.count);
    return close_page(&page, error);
}

bool rewrite_swap_with_next(const char *text, uint32_t index, Buffer *out, Error *error)
{
    Page page;
    if (!open_page(&page, text, index + 1, out, error)) {
        return false;
    }
    const Block first = block_of(&page, index);
    const Block second = block_of(&page, index + 1);
    put_lines(&page, 0, first.start);
    put_lines(&page, second.start, second.end);
    put_lines(&page, first.end, second.start);
    put_lines(&page, first.start, first.end);
    put_lines(&page, second.end, page.count);
    return close_page(&page, error);
}
