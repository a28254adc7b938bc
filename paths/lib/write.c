#include "paths/lib/write.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/panel.h"
#include "common/base/text.h"
#include "paths/lib/keywords.h"
#include "paths/lib/read.h"

enum { NO_KEYWORD = NODE + 1 };

/* A line of the old file, and where its parts begin. */
typedef struct PathLine {
    const char *text;
    size_t words;
    size_t comment; /* the spaces before its comment, or its end */
    size_t end;
    size_t size;
    size_t keyword;
} PathLine;

typedef struct Writing {
    Buffer *out;
    PathLine *lines; /* from 1 */
    size_t line_count;
    const char *line_end;
} Writing;

static void format_point(Buffer *words, const char *keyword, Vec2 point)
{
    buffer_print(words, "%s %s %s", keyword, number_text(point.x).text, number_text(point.y).text);
}

static void format_handle(Buffer *words, const char *keyword, Vec2 handle, Vec2 at)
{
    if (handle.x != at.x || handle.y != at.y) {
        buffer_print(words, " ");
        format_point(words, keyword, handle);
    }
}

static Buffer format_node(const PathNode *node)
{
    Buffer words = {0};
    format_point(&words, KEYWORDS[NODE], node->at);
    format_handle(&words, NODE_PARTS[NODE_IN], node->in, node->at);
    format_handle(&words, NODE_PARTS[NODE_OUT], node->out, node->at);
    if (node->joint != path_node(node->at, node->in, node->out).joint) {
        buffer_print(&words, " %s", NODE_PARTS[NODE_JOINT + node->joint]);
    }
    if (node->speed != 1) {
        buffer_print(&words, " %s %s", NODE_PARTS[NODE_SPEED], number_text(node->speed).text);
    }
    if (node->pause > 0) {
        buffer_print(&words, " %s %s", NODE_PARTS[NODE_PAUSE], number_text(node->pause).text);
    }
    return words;
}

/* Empty where the line can be left out. */
static Buffer format_mark(const Path *path, size_t keyword)
{
    Buffer words = {0};
    buffer_print(&words, "%s", KEYWORDS[keyword]);
    for (size_t i = 0; keyword == KINDS && i < path->kind_count; i++) {
        buffer_print(&words, " %s", path->kinds[i]);
    }
    for (unsigned seat = 0; keyword == SEATS && seat < SEAT_LIMIT; seat++) {
        if (path->seats >> seat & 1) {
            buffer_print(&words, " %u", seat + 1);
        }
    }
    if (keyword == PATH) {
        buffer_print(&words, " %s", path->name);
    } else if (keyword == SECONDS || (keyword == WEIGHT && path->weight != 1)) {
        buffer_print(&words, " %s",
                     number_text(keyword == SECONDS ? path->seconds : path->weight).text);
    }
    /* A keyword with nothing after it says nothing. */
    buffer_truncate(&words, words.size > strlen(KEYWORDS[keyword]) ? words.size : 0);
    return words;
}

/* The old file's last line may have had no end. */
static void start_line(const Writing *writing)
{
    const char *text = buffer_text(writing->out);
    const size_t size = writing->out->size;
    if (size > 0 && !strchr("\r\n", text[size - 1])) {
        buffer_print(writing->out, "%s", writing->line_end);
    }
}

static void keep_line(const Writing *writing, const PathLine *line)
{
    start_line(writing);
    buffer_add(writing->out, line->text, line->size);
}

/* Writes and frees `words`, in place of those of `line`, which may be NULL. With no words, only a
 * comment is left. */
static void put_line(const Writing *writing, const PathLine *line, Buffer words)
{
    const size_t comment = line ? line->end - line->comment : 0;
    if (words.size > 0 || comment > 0) {
        start_line(writing);
        buffer_print(writing->out, "%.*s%s%.*s%s", line ? (int)line->words : 0,
                     line ? line->text : "", buffer_text(&words), (int)comment,
                     line ? line->text + line->comment : "", writing->line_end);
    }
    buffer_free(&words);
}

/* Frees both. */
static void update_line(const Writing *writing, const PathLine *line, Buffer before, Buffer after)
{
    if (strcmp(buffer_text(&before), buffer_text(&after)) == 0) {
        keep_line(writing, line);
        buffer_free(&after);
    } else {
        put_line(writing, line, after);
    }
    buffer_free(&before);
}

static const PathNode *node_on_line(const Path *path, size_t line)
{
    for (size_t i = 0; path && line > 0 && i < path->node_count; i++) {
        if (path->nodes[i].line == line) {
            return &path->nodes[i];
        }
    }
    return NULL;
}

/* Writes the nodes from `*next` up to `end`. `before` may be NULL. */
static void put_nodes(const Writing *writing, const Path *before, const PathNode **next,
                      const PathNode *end)
{
    for (; *next < end; ++*next) {
        const PathNode *was = node_on_line(before, (*next)->line);
        if (was) {
            update_line(writing, &writing->lines[was->line], format_node(was), format_node(*next));
        } else {
            put_line(writing, NULL, format_node(*next));
        }
    }
}

static void put_new_marks(const Writing *writing, const Path *after, size_t from, size_t to)
{
    for (size_t keyword = KINDS; keyword < NODE; keyword++) {
        bool there = false;
        for (size_t number = from; number < to; number++) {
            there |= writing->lines[number].keyword == keyword;
        }
        if (!there) {
            put_line(writing, NULL, format_mark(after, keyword));
        }
    }
}

/* The old lines from that of `before` up to `end`. `after` is NULL if the path is gone. */
static void rewrite_path(const Writing *writing, const Path *before, const Path *after, size_t end)
{
    const PathNode *next = after ? after->nodes : NULL;
    for (size_t number = before->line; number < end; number++) {
        const PathLine *line = &writing->lines[number];
        const PathNode *node = node_on_line(after, number);
        /* Marks that the path did not have go in just before its first node. */
        if (after && number == before->nodes[0].line) {
            put_new_marks(writing, after, before->line, end);
        }
        if (line->keyword == NO_KEYWORD || line->keyword == VERSION) {
            /* The comments of a deleted path stay, and its blank lines go. */
            if (after || line->words < line->end) {
                keep_line(writing, line);
            }
        } else if (!after || (line->keyword == NODE && !node)) {
            put_line(writing, line, (Buffer){0});
        } else if (line->keyword == NODE) {
            /* Any nodes that were inserted before this one come with it. */
            put_nodes(writing, before, &next, node + 1);
        } else {
            update_line(writing, line, format_mark(before, line->keyword),
                        format_mark(after, line->keyword));
        }
        if (after && number == before->nodes[before->node_count - 1].line) {
            put_nodes(writing, before, &next, after->nodes + after->node_count);
        }
    }
}

static void add_path(const Writing *writing, const Path *path)
{
    start_line(writing);
    const size_t size = writing->out->size;
    /* One blank line parts it from what is there. */
    const size_t two_ends = 2 * strlen(writing->line_end);
    if (size < two_ends || strspn(buffer_text(writing->out) + size - two_ends, "\r\n") < two_ends) {
        buffer_print(writing->out, "%s", writing->line_end);
    }
    put_line(writing, NULL, format_mark(path, PATH));
    put_new_marks(writing, path, 0, 0);
    const PathNode *next = path->nodes;
    put_nodes(writing, NULL, &next, path->nodes + path->node_count);
}

static PathLine measure_line(const char *text, char *plain)
{
    static const char WIDE_HASH[] = "＃";
    PathLine line = {text, .words = strspn(text, " \t"), .keyword = NO_KEYWORD};
    line.size = text_line_size(text, &line.end);
    while (line.comment < line.end && text[line.comment] != '#' &&
           strncmp(text + line.comment, WIDE_HASH, strlen(WIDE_HASH)) != 0) {
        line.comment++;
    }
    while (line.comment < line.end && line.comment > line.words &&
           strchr(" \t", text[line.comment - 1])) {
        line.comment--;
    }
    if (plain) {
        text_cut_comment(plain, "#");
        const char *word = text_next_word(&plain);
        text_choose(word ? word : "", KEYWORDS, COUNT_OF(KEYWORDS), &line.keyword, NULL);
    }
    return line;
}

static void measure_lines(Writing *writing, const char *old, Text *text)
{
    size_t capacity = 0;
    do {
        writing->lines =
            memory_reserve(writing->lines, &capacity, ++writing->line_count + 1, sizeof(PathLine));
        writing->lines[writing->line_count] = measure_line(old, text_next_line(text));
        old += writing->lines[writing->line_count].size;
    } while (*old);
    /* New lines end as the file's first line does. */
    const char *first_end = writing->lines[1].text + writing->lines[1].end;
    writing->line_end = "\n";
    if (first_end[0] == '\r') {
        writing->line_end = first_end[1] == '\n' ? "\r\n" : "\r";
    }
}

void path_set_rewrite(const PathSet *set, const char *old, Buffer *out)
{
    const bool marked = strncmp(old, TEXT_BOM, strlen(TEXT_BOM)) == 0;
    old += marked ? strlen(TEXT_BOM) : 0;
    const Bytes content = {(const uint8_t *)old, strlen(old)};
    PathSet before = {0};
    Text text = {0};
    const bool sound =
        path_set_read(&before, "", content, NULL) && text_decode(&text, "", content, NULL);
    assert(sound);

    Buffer body = {0};
    Writing writing = {.out = &body};
    measure_lines(&writing, old, &text);
    bool versioned = false;
    for (size_t number = 1; number <= writing.line_count; number++) {
        versioned |= writing.lines[number].keyword == VERSION;
        if (before.count == 0 || number < before.paths[0].line) {
            keep_line(&writing, &writing.lines[number]);
        }
    }
    for (size_t i = 0; i < before.count; i++) {
        /* A path is known by the line that it was read from, whatever its name is now. */
        const Path *after = NULL;
        for (size_t k = 0; k < set->count && !after; k++) {
            if (set->paths[k].line == before.paths[i].line) {
                after = &set->paths[k];
            }
        }
        rewrite_path(&writing, &before.paths[i], after,
                     i + 1 < before.count ? before.paths[i + 1].line : writing.line_count + 1);
    }
    for (size_t i = 0; i < set->count; i++) {
        if (set->paths[i].line == 0) {
            add_path(&writing, &set->paths[i]);
        }
    }
    /* With no path, only its version makes it a path file. */
    buffer_print(out, "%s%s%s", marked ? TEXT_BOM : "",
                 set->count == 0 && !versioned ? PATH_FILE_START : "", buffer_text(&body));
    buffer_free(&body);
    free(writing.lines);
    text_free(&text);
    path_set_free(&before);
}

void path_set_write(const PathSet *set, Buffer *out)
{
    buffer_print(out, "%s", PATH_FILE_START);
    for (size_t i = 0; i < set->count; i++) {
        add_path(&(Writing){out, .line_end = "\n"}, &set->paths[i]);
    }
}
