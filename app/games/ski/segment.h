/* A stretch of course: a grid of two lanes. docs/ski.md has the format of its file.
 *
 * Lengths along the slope are whole *steps*, sixty to a unit. So a speed in units a second is also
 * the steps of one tick, and no distance is ever rounded. */
#pragma once

#include "app/games/shared/game.h"

enum {
    SLOPE_WIDTH = 414, /* units, which are pixels of a lane at its full size */
    LEFT_LANE_X = 137,
    RIGHT_LANE_X = 277,
    CELL_UNITS = 120,
    CELL_METRES = 30,
    SKIER_BOX = 53,
    ITEM_BOX = 70,

    UNIT_STEPS = TICKS_PER_SECOND,
    CELL_STEPS = CELL_UNITS * UNIT_STEPS,
    TOUCH_STEPS = (SKIER_BOX + ITEM_BOX) * UNIT_STEPS / 2, /* between two boxes' middles */

    TURN_TICKS = 12,
    REACTION_TICKS = 15, /* that a course leaves a player, beyond the turn itself */
    JUMP_CELLS = 3,      /* after a ramp, that a skier flies over */
    SEGMENT_LIMIT = 64,
    BUILT_IN_CELLS = 50,
};

typedef enum ItemKind {
    ITEM_NONE,
    ITEM_ROCK,
    ITEM_GIFT,
    ITEM_ROCKET,
    ITEM_GATE, /* this and those after it came with version 2 of the rules */
    ITEM_RAMP,
    ITEM_HAZARD, /* the level's own */
    ITEM_KIND_COUNT,
} ItemKind;

/* Whether a course must leave a way round it, or over it. */
static inline bool item_is_obstacle(ItemKind kind)
{
    return kind == ITEM_ROCK || kind == ITEM_HAZARD;
}

typedef struct CourseCell {
    uint8_t kinds[2]; /* an ItemKind in the left lane, and in the right */
} CourseCell;

typedef struct Segment {
    CourseCell cells[SEGMENT_LIMIT];
    uint32_t count;
} Segment;

/* The steps that a skier needs to change lane before a rock's middle, from noticing it. */
int64_t segment_room(uint32_t speed);

/* The fewest cells from a rock to one in the other lane, at that speed. */
uint32_t segment_gap(uint32_t speed);

/* `name` is the file's. It does not check whether the course can be passed. */
bool segment_read(Segment *segment, const char *name, Bytes content, Error *error);

/* What stands for it in a file. */
char item_sign(ItemKind kind);

/* Rocks only, far enough apart for any level's speed. */
Segment segment_built_in(void);
