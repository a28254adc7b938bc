/* The line: the best way through a stretch of course that a person could steer, if there is one.
 * It meets no rock or hazard, and leaves time to react before each turn. */
#pragma once

#include "app/games/ski/segment.h"

typedef enum LineMove { LINE_STRAIGHT, LINE_TURN, LINE_FLIGHT } LineMove;

typedef struct LineCell {
    uint8_t lane; /* that the skier is in, or is turning to */
    LineMove move;
} LineCell;

typedef struct Line {
    LineCell cells[SEGMENT_LIMIT];
    uint32_t count; /* fewer than the segment's, if the next cell stops every way */
    uint32_t gates; /* that it takes */
} Line;

/* The segment must be whole. Of all the ways, this takes the most gates, then the most gifts and
 * jumps, and then the fewest turns. */
Line line_find(const Segment *segment, uint32_t speed);

/* Whether the segment is whole and can be passed. The error names the cell, from 1. */
bool line_check(const Segment *segment, uint32_t speed, Error *error);
