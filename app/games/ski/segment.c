#include "app/games/ski/segment.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    SLACK_TICKS = 3, /* a rock is seen to be passed, and a turn begins, only on a whole tick */
    BUILT_IN_SPACING = 7,
};

static const char SIGNS[ITEM_KIND_COUNT + 1] = ".RG^!/~";

int64_t segment_room(uint32_t speed)
{
    return (int64_t)speed * (REACTION_TICKS + TURN_TICKS + SLACK_TICKS) + TOUCH_STEPS;
}

uint32_t segment_gap(uint32_t speed)
{
    /* The turn can start only once the first rock is behind. The result is rounded up. */
    return (uint32_t)((segment_room(speed) + TOUCH_STEPS + CELL_STEPS - 1) / CELL_STEPS);
}

/* Its place in SIGNS, in either letter case; or NULL. */
static const char *find_sign(uint32_t code)
{
    if (code >= 'a' && code <= 'z') {
        code -= 'a' - 'A';
    }
    return code < 0x80 ? strchr(SIGNS, (int)code) : NULL;
}

static bool read_signs(Segment *segment, size_t lane, uint32_t *count, const char *signs,
                       Error *error)
{
    for (const char *cursor = signs; *cursor;) {
        const char *start = cursor;
        const uint32_t code = text_next_code_point(&cursor);
        const char *sign = find_sign(code);
        if (code == ' ') {
            continue;
        }
        if (!sign) {
            return error_set(error, "cell %u: '%.*s' is none of . R G ^ ! / ~", *count + 1,
                             (int)(cursor - start), start);
        }
        if (*count == SEGMENT_LIMIT) {
            return error_set(error, "a course has at most %d cells", SEGMENT_LIMIT);
        }
        segment->cells[(*count)++].kinds[lane] = (uint8_t)(sign - SIGNS);
    }
    return true;
}

static bool read_line(Segment *segment, uint32_t counts[2], char *line, Error *error)
{
    static const char *const keywords[] = {"left", "right", "version"};
    if (!text_strip_comment(line, "#", error)) {
        return false;
    }
    text_fold(line);
    const char *word = text_next_word(&line);
    size_t keyword = 0;
    if (!word) {
        return true;
    }
    if (!text_choose(word, keywords, COUNT_OF(keywords), &keyword, error)) {
        return false;
    }
    /* The first two keywords are the lanes, in their order. */
    if (keyword < 2) {
        return read_signs(segment, keyword, &counts[keyword], line, error);
    }
    return strcmp(text_trim(line), "1") == 0 || error_set(error, "this program reads version 1");
}

bool segment_read(Segment *segment, const char *name, Bytes content, Error *error)
{
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    *segment = (Segment){0};
    uint32_t counts[2] = {0, 0};
    bool ok = true;
    for (char *line; ok && (line = text_next_line(&text));) {
        ok = read_line(segment, counts, line, error);
    }
    segment->count = counts[0];
    ok = ok &&
         (counts[0] == counts[1] ||
          error_set(error, "the left lane has %u cells, and the right %u", counts[0], counts[1]));
    if (!ok) {
        error_prepend(error, "%s:%u", name, text.line);
    }
    text_free(&text);
    return ok && (segment->count > 0 ||
                  error_set(error, "%s: has no cells; it needs a left and a right line", name));
}

char item_sign(ItemKind kind)
{
    return SIGNS[kind];
}

Segment segment_built_in(void)
{
    Segment segment = {.count = BUILT_IN_CELLS};
    for (uint32_t cell = 0; cell < BUILT_IN_CELLS; cell += BUILT_IN_SPACING) {
        /* Every third rock is in the right lane. */
        segment.cells[cell].kinds[cell % 3 == 1] = ITEM_ROCK;
    }
    return segment;
}
