#include "app/games/bubbles/board.h"

#include <assert.h>
#include <string.h>

/* Cells in the order in which they were found, each once. */
typedef struct CellSearch {
    BoardCells cells;
    bool found[CELL_COUNT];
} CellSearch;

static void search_add(CellSearch *search, BoardCell cell)
{
    if (!search->found[cell]) {
        search->found[cell] = true;
        search->cells.items[search->cells.count++] = cell;
    }
}

static bool is_short(const Board *board, int row)
{
    return (row % 2 == 1) != board->short_top;
}

int board_row_width(const Board *board, int row)
{
    return BOARD_COLUMNS - is_short(board, row);
}

BoardCell board_cell(const Board *board, int row, int column)
{
    const bool inside =
        row >= 0 && row <= BOARD_ROWS && column >= 0 && column < board_row_width(board, row);
    return inside ? (BoardCell)(row * BOARD_COLUMNS + column) : NO_CELL;
}

Vec2 board_centre(const Board *board, BoardCell cell)
{
    /* A short row is set in by half a bubble. */
    const int radii = 1 + 2 * (cell % BOARD_COLUMNS) + is_short(board, cell_row(cell));
    return (Vec2){(float)(radii * BUBBLE_RADIUS),
                  BUBBLE_RADIUS + (float)cell_row(cell) * ROW_PITCH};
}

int board_neighbours(const Board *board, BoardCell cell, BoardCell out[NEIGHBOUR_LIMIT])
{
    const int row = cell_row(cell);
    const int column = cell % BOARD_COLUMNS;
    const int left = column - !is_short(board, row); /* in the rows above and below */
    const int places[NEIGHBOUR_LIMIT][2] = {{row - 1, left},   {row - 1, left + 1},
                                            {row, column - 1}, {row, column + 1},
                                            {row + 1, left},   {row + 1, left + 1}};
    int count = 0;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        /* One that is off the board is written over by the next. */
        out[count] = board_cell(board, places[i][0], places[i][1]);
        count += out[count] != NO_CELL;
    }
    return count;
}

Vec2 bumper_nearest(Bumper bumper, Vec2 at)
{
    const Vec2 spine = vec2_subtract(bumper.to, bumper.from);
    const float share = vec2_dot(vec2_subtract(at, bumper.from), spine) / vec2_dot(spine, spine);
    return vec2_mix(bumper.from, bumper.to, clamp(share, 0, 1));
}

bool board_is_blocked(const Board *board, BoardCell cell)
{
    const Vec2 centre = board_centre(board, cell);
    for (uint8_t i = 0; i < board->bumper_count; i++) {
        const Vec2 gap = vec2_subtract(centre, bumper_nearest(board->bumpers[i], centre));
        if (vec2_length(gap) < BUBBLE_RADIUS + BUMPER_RADIUS) {
            return true;
        }
    }
    return false;
}

Palette board_palette(const Board *board)
{
    Palette palette = 0;
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        if (bubble_is_colour(board->bubbles[cell])) {
            palette |= (Palette)(1U << board->bubbles[cell]);
        }
    }
    return palette;
}

uint32_t board_count(const Board *board)
{
    uint32_t count = 0;
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        count += board->bubbles[cell] != BUBBLE_NONE;
    }
    return count;
}

int board_depth(const Board *board)
{
    for (BoardCell cell = CELL_COUNT; cell > 0; cell--) {
        if (board->bubbles[cell - 1] != BUBBLE_NONE) {
            return cell_row(cell - 1) + 1;
        }
    }
    return 0;
}

/* Adds the cell's neighbours that hold one of `kinds`, a bit for each. */
static void add_neighbours(const Board *board, CellSearch *search, BoardCell cell, unsigned kinds)
{
    BoardCell around[NEIGHBOUR_LIMIT];
    const int count = board_neighbours(board, cell, around);
    for (int i = 0; i < count; i++) {
        if (kinds >> board->bubbles[around[i]] & 1) {
            search_add(search, around[i]);
        }
    }
}

/* A flood fill: the list grows as it is walked. */
static void spread(const Board *board, CellSearch *search, unsigned kinds)
{
    for (uint8_t i = 0; i < search->cells.count; i++) {
        add_neighbours(board, search, search->cells.items[i], kinds);
    }
}

static const unsigned ANY_BUBBLE = ~(1U << BUBBLE_NONE);
static const unsigned TRIGGERED = 1U << BUBBLE_BOMB | 1U << BUBBLE_FREEZE;

BoardCells board_group(const Board *board, BoardCell cell, Bubble colour)
{
    CellSearch search = {0};
    search_add(&search, cell);
    spread(board, &search, 1U << colour | 1U << BUBBLE_RAINBOW);
    return search.cells;
}

static BoardCells all_but(const Board *board, const CellSearch *kept)
{
    BoardCells cells = {0};
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        if (board->bubbles[cell] != BUBBLE_NONE && !kept->found[cell]) {
            cells.items[cells.count++] = cell;
        }
    }
    return cells;
}

BoardCells board_loose(const Board *board)
{
    CellSearch hanging = {0};
    for (BoardCell cell = 0; cell < BOARD_COLUMNS; cell++) {
        if (board->bubbles[cell] != BUBBLE_NONE) {
            search_add(&hanging, cell);
        }
    }
    spread(board, &hanging, ANY_BUBBLE);
    return all_but(board, &hanging);
}

static BoardCells pops_of(const Board *board, BoardCell shot)
{
    const Bubble bubble = board->bubbles[shot];
    CellSearch pops = {0};
    /* A rainbow tries every colour, and may pop several groups at once. */
    for (Bubble colour = 1; colour <= COLOUR_COUNT; colour++) {
        if (bubble == colour || bubble == BUBBLE_RAINBOW) {
            const BoardCells group = board_group(board, shot, colour);
            for (uint8_t i = 0; group.count >= LEAST_MATCH && i < group.count; i++) {
                search_add(&pops, group.items[i]);
            }
        }
    }
    /* A bomb or a freeze goes off when it is shot, or when a shot or a pop touches it. */
    if (TRIGGERED >> bubble & 1) {
        search_add(&pops, shot);
    }
    add_neighbours(board, &pops, shot, TRIGGERED);
    for (uint8_t i = 0; i < pops.cells.count; i++) {
        const BoardCell cell = pops.cells.items[i];
        add_neighbours(board, &pops, cell,
                       board->bubbles[cell] == BUBBLE_BOMB ? ANY_BUBBLE : TRIGGERED);
    }
    return pops.cells;
}

Clearance board_judge(const Board *board, BoardCell shot)
{
    Clearance clearance = {.popped = pops_of(board, shot)};
    if (clearance.popped.count > 0) {
        Board rest = *board;
        board_remove(&rest, &clearance.popped);
        clearance.dropped = board_loose(&rest);
        /* If no colour would be left, the specials have nothing to pop with, and fall too. */
        Board hanging = rest;
        board_remove(&hanging, &clearance.dropped);
        if (board_palette(&hanging) == 0) {
            clearance.dropped = all_but(&rest, &(CellSearch){0});
        }
    }
    return clearance;
}

void board_remove(Board *board, const BoardCells *cells)
{
    for (uint8_t i = 0; i < cells->count; i++) {
        board->bubbles[cells->items[i]] = BUBBLE_NONE;
    }
}

Bubble palette_pick(Palette palette, Random *random)
{
    Bubble colours[COLOUR_COUNT];
    uint32_t count = 0;
    for (Bubble colour = 1; colour <= COLOUR_COUNT; colour++) {
        if (palette >> colour & 1) {
            colours[count++] = colour;
        }
    }
    assert(count > 0);
    return colours[random_below(random, count)];
}

static void lower_bumpers(Board *board)
{
    uint8_t kept = 0;
    for (uint8_t i = 0; i < board->bumper_count; i++) {
        Bumper bumper = board->bumpers[i];
        bumper.from.y += ROW_PITCH;
        bumper.to.y += ROW_PITCH;
        /* One that reaches the line is gone. */
        if (bumper.from.y < BOARD_LINE && bumper.to.y < BOARD_LINE) {
            board->bumpers[kept++] = bumper;
        }
    }
    board->bumper_count = kept;
}

void board_push(Board *board, Palette palette, Random *random)
{
    memmove(board->bubbles + BOARD_COLUMNS, board->bubbles, CELL_COUNT - BOARD_COLUMNS);
    memset(board->bubbles, BUBBLE_NONE, BOARD_COLUMNS);
    board->short_top = !board->short_top;
    lower_bumpers(board);
    for (BoardCell cell = 0; cell < board_row_width(board, 0); cell++) {
        /* The colours that would make no group of three here. */
        Palette calm = 0;
        for (Bubble colour = 1; colour <= COLOUR_COUNT; colour++) {
            calm |= (Palette)((board_group(board, cell, colour).count < LEAST_MATCH) << colour);
        }
        const Palette preferred = palette & calm;
        board->bubbles[cell] = palette_pick(preferred ? preferred : palette, random);
    }
}
