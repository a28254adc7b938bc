#include "app/games/ski/segment.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    SLACK_TICKS = 3, /* a rock is seen to be passed, and a turn begins, only on a whole tick */
    BUILT_IN_SPACING = 7,
    GENERATED_CELLS = 32,
};

static const char SIGNS[ITEM_KIND_COUNT + 1] = ".RG^";

int64_t segment_room(uint32_t speed)
{
    return (int64_t)speed * (REACTION_TICKS + TURN_TICKS + SLACK_TICKS) + TOUCH_STEPS;
}

uint32_t segment_gap(uint32_t speed)
{
    /* The turn can start only once the first rock is behind. The result is rounded up. */
    return (uint32_t)((segment_room(speed) + TOUCH_STEPS + CELL_STEPS - 1) / CELL_STEPS);
}

bool segment_check(const Segment *segment, uint32_t speed, Error *error)
{
    if (segment->count == 0 || segment->count > SEGMENT_LIMIT) {
        return error_set(error, "a course has 1 to %d cells", SEGMENT_LIMIT);
    }
    const uint32_t gap = segment_gap(speed);
    /* Cells count from 1 here, so that 0 can mean no rock yet. */
    uint32_t last_rock[2] = {0, 0};
    for (uint32_t cell = 1; cell <= segment->count; cell++) {
        for (size_t lane = 0; lane < 2; lane++) {
            const uint8_t kind = segment->cells[cell - 1].kinds[lane];
            const uint32_t other = last_rock[!lane];
            if (kind >= ITEM_KIND_COUNT) {
                return error_set(error, "cell %u: it holds something unknown", cell);
            }
            if (kind == ITEM_ROCK && other > 0 && cell - other < gap) {
                return error_set(error,
                                 "cell %u: this rock cannot be passed after the one in cell %u; at "
                                 "speed %u a change of lane takes %u cells",
                                 cell, other, speed, gap);
            }
            if (kind == ITEM_ROCK) {
                last_rock[lane] = cell;
            }
        }
    }
    return true;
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
            return error_set(error, "cell %u: '%.*s' is none of . R G ^", *count + 1,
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

Segment segment_built_in(void)
{
    Segment segment = {.count = BUILT_IN_CELLS};
    for (uint32_t cell = 0; cell < BUILT_IN_CELLS; cell += BUILT_IN_SPACING) {
        /* Every third rock is in the right lane. */
        segment.cells[cell].kinds[cell % 3 == 1] = ITEM_ROCK;
    }
    return segment;
}

Segment segment_generate(Random *random, Terrain terrain, uint32_t speed)
{
    const uint32_t gap = segment_gap(speed);
    Segment segment = {.count = GENERATED_CELLS};
    uint32_t lane = random_below(random, 2);
    /* The first rock may be in either lane, since the stream spaces the join. */
    uint32_t since_rock = gap;
    for (CourseCell *cell = segment.cells; cell < segment.cells + segment.count; cell++) {
        /* Rocks in one lane ask nothing of the player, so they are the rarer. */
        const bool may_change = ++since_rock >= gap;
        if (random_chance(random, terrain.rock_density * (may_change ? 1 : 0.25F))) {
            lane ^= may_change && random_chance(random, 0.85F);
            cell->kinds[lane] = ITEM_ROCK;
            since_rock = 0;
        }
        /* Beside a rock, or where no turn is in the way, so that it can always be had. */
        const uint32_t place = since_rock >= gap ? random_below(random, 2) : !lane;
        if (random_chance(random, terrain.rocket_density)) {
            cell->kinds[place] = ITEM_ROCKET;
        } else if (random_chance(random, terrain.gift_density)) {
            cell->kinds[place] = ITEM_GIFT;
        }
    }
    return segment;
}
