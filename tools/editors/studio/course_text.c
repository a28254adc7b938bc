#include "tools/editors/studio/course_text.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { NO_LANE = 2, SIGNS_TO_A_GROUP = 8 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct CourseLine {
    const char *text;
    size_t size;
    size_t kept; /* where its comment begins, or else its end */
    size_t lane;
    char signs[SEGMENT_LIMIT + 1];
    uint32_t count;
} CourseLine;

static CourseLine read_line(const char *text)
{
    CourseLine line = {text, .lane = NO_LANE};
    size_t bare = 0;
    line.size = text_line_size(text, &bare);
    char *copy = memory_new(bare + 1, 1);
    memcpy(copy, text, bare);
    text_cut_comment(copy, "#");
    line.kept = strlen(copy);
    char *rest = text_fold(copy);
    for (char *tab = rest; (tab = strchr(tab, '\t'));) {
        *tab = ' ';
    }
    const char *word = text_next_word(&rest);
    if (word && text_choose(word, (const char *const[]){"left", "right"}, 2, &line.lane, NULL)) {
        for (; *rest && line.count < SEGMENT_LIMIT; rest++) {
            line.signs[line.count] = *rest;
            line.count += *rest != ' ';
        }
    }
    line.signs[line.count] = '\0';
    free(copy);
    return line;
}

static void write_line(Buffer *out, const CourseLine *line, const char *signs)
{
    if (text_is(signs, line->signs)) {
        buffer_print(out, "%.*s", (int)line->size, line->text);
        return;
    }
    buffer_print(out, "%s", line->lane ? "right" : "left ");
    for (size_t at = 0; at < strlen(signs); at += SIGNS_TO_A_GROUP) {
        buffer_print(out, " %.*s", SIGNS_TO_A_GROUP, signs + at);
    }
    const char *kept = line->text + line->kept;
    const char *first = kept;
    buffer_print(out, "%s%.*s", text_next_sign(&first) == '#' ? " " : "",
                 (int)(line->size - line->kept), kept);
}

void course_text_rewrite(Buffer *out, const char *old, const Segment *segment)
{
    if (strncmp(old, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        buffer_print(out, BYTE_ORDER_MARK);
        old += strlen(BYTE_ORDER_MARK);
    }
    const char *last[NO_LANE + 1] = {NULL};
    for (const char *at = old; *at;) {
        const CourseLine line = read_line(at);
        last[line.lane] = at;
        at += line.size;
    }
    uint32_t written[NO_LANE] = {0, 0};
    for (const char *at = old; *at;) {
        const CourseLine line = read_line(at);
        char signs[SEGMENT_LIMIT + 1] = "";
        /* A lane's last line takes whatever the course has grown by. */
        const uint32_t room = at == last[line.lane] ? SEGMENT_LIMIT : line.count;
        for (uint32_t i = 0;
             line.lane != NO_LANE && i < room && written[line.lane] < segment->count; i++) {
            signs[i] = item_sign(segment->cells[written[line.lane]++].kinds[line.lane]);
        }
        write_line(out, &line, signs);
        at += line.size;
    }
}
