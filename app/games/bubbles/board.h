/* The honeycomb: which bubble is where, what pops and what falls. It knows nothing of drawing.
 * Places are in board units, from the top left corner of the walls. */
#pragma once

#include "common/base/geometry.h"
#include "common/base/random.h"

enum {
    BOARD_ROWS = 12,
    BOARD_COLUMNS = 8, /* of a long row; a short one has one fewer */
    /* There is one more row, below the line, for the bubble that ends a game. */
    CELL_COUNT = (BOARD_ROWS + 1) * BOARD_COLUMNS,
    NO_CELL = 0xFF,
    NEIGHBOUR_LIMIT = 6,
    BUMPER_LIMIT = 6,
    BUBBLE_RADIUS = 26,
    BUMPER_RADIUS = 7,
    BOARD_WIDTH = 2 * BUBBLE_RADIUS * BOARD_COLUMNS,
    COLOUR_COUNT = 6,
    LEAST_MATCH = 3,
};

#define ROW_PITCH (1.7320508F * BUBBLE_RADIUS)
#define BOARD_LINE ((BOARD_ROWS - 1) * ROW_PITCH + 2 * BUBBLE_RADIUS)

/* A Bubble is one of these, or a colour from 1 to COLOUR_COUNT. */
enum { BUBBLE_NONE, BUBBLE_BOMB = COLOUR_COUNT + 1, BUBBLE_RAINBOW, BUBBLE_FREEZE, BUBBLE_KINDS };

typedef uint8_t Bubble;
typedef uint8_t BoardCell; /* row * BOARD_COLUMNS + column */
typedef uint8_t Palette;   /* bit N is the colour N */

typedef struct BoardCells {
    BoardCell items[CELL_COUNT];
    uint8_t count;
} BoardCells;

/* A bar with round ends. It comes down with the rows, so it never meets a bubble. */
typedef struct Bumper {
    Vec2 from;
    Vec2 to;
} Bumper;

typedef struct Board {
    Bubble bubbles[CELL_COUNT];
    bool short_top;   /* the top row is a short one */
    uint32_t springy; /* 1 if the ceiling bounces a shot back */
    uint8_t bumper_count;
    Bumper bumpers[BUMPER_LIMIT];
} Board;

/* What a shot takes off the board. Pops are in order from the shot outwards. */
typedef struct Clearance {
    BoardCells popped;
    BoardCells dropped;
} Clearance;

static inline bool bubble_is_colour(Bubble bubble)
{
    return bubble >= 1 && bubble <= COLOUR_COUNT;
}

static inline int cell_row(BoardCell cell)
{
    return cell / BOARD_COLUMNS;
}

int board_row_width(const Board *board, int row);

/* NO_CELL if there is none such. */
BoardCell board_cell(const Board *board, int row, int column);

Vec2 board_centre(const Board *board, BoardCell cell);

/* Returns how many there are. */
int board_neighbours(const Board *board, BoardCell cell, BoardCell out[NEIGHBOUR_LIMIT]);

/* The point of the bumper's spine that is nearest to `at`. */
Vec2 bumper_nearest(Bumper bumper, Vec2 at);

/* Whether a bubble there would overlap a bumper. */
bool board_is_blocked(const Board *board, BoardCell cell);

/* The colours that are on it. */
Palette board_palette(const Board *board);

uint32_t board_count(const Board *board);

/* How many rows down its lowest bubble is. More than BOARD_ROWS is over the line. */
int board_depth(const Board *board);

/* The bubble in `cell` and all that touch it in a chain of `colour` or rainbows. */
BoardCells board_group(const Board *board, BoardCell cell, Bubble colour);

/* The bubbles that do not hang from the ceiling. */
BoardCells board_loose(const Board *board);

/* What would pop and fall because the bubble in `shot` has just landed. When the last colour
 * goes, the specials fall with it. */
Clearance board_judge(const Board *board, BoardCell shot);

void board_remove(Board *board, const BoardCells *cells);

/* Moves everything down a row, each row keeping its width, and deals a new top row with no three
 * alike touching if it can. `palette` must not be empty, nor the board over the line. */
void board_push(Board *board, Palette palette, Random *random);

Bubble palette_pick(Palette palette, Random *random);
