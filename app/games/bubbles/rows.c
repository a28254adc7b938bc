#include "app/games/bubbles/rows.h"

enum {
    FIRST_ENDLESS_COLOURS = 4,
    LEAST_PATIENCE = 3,
    LEAST_DEPTH = 4,   /* of a board that is played for points */
    ARRIVAL_LIMIT = 6, /* in one turn */
};

/* Bits 1 to `count`. */
static Palette first_colours(uint32_t count)
{
    return (Palette)((2U << lesser(count, COLOUR_COUNT)) - 2);
}

BubblesLevel rows_endless_level(const BubblesTuning *tuning, Random *random)
{
    BubblesLevel level = {.palette = first_colours(FIRST_ENDLESS_COLOURS),
                          .patience = tuning->endless_patience,
                          .goal = GOAL_NONE};
    for (uint32_t row = 0; row < tuning->opening_rows; row++) {
        board_push(&level.board, level.palette, random);
    }
    return level;
}

uint32_t rows_stage(const Round *round)
{
    return round->level.goal == GOAL_NONE ? round->pushes / round->tuning->endless_stage : 0;
}

uint32_t rows_patience(const Round *round)
{
    const uint32_t patience = round->level.patience + round->difficulty_tuning->patience;
    /* Each stage takes a lantern away, down to LEAST_PATIENCE. */
    return patience - lesser(rows_stage(round), patience - lesser(patience, LEAST_PATIENCE));
}

uint32_t rows_shots_to_push(const Round *round)
{
    return rows_patience(round) - lesser(round->misses, rows_patience(round));
}

void rows_push(Round *round, BubblesEvents *events)
{
    /* A board that must be cleared gets no colour back that has left it. */
    Palette palette = board_palette(&round->board);
    if (round->level.goal == GOAL_NONE) {
        palette = first_colours(FIRST_ENDLESS_COLOURS + rows_stage(round));
    } else if (round->level.goal == GOAL_SCORE) {
        palette = round->level.palette;
    }
    board_push(&round->board, palette, &round->random);
    round->pushes++;
    round->spawn_ticks = PUSH_TICKS;
    bubbles_events_tell(events, BUBBLES_EVENT_PUSH, 0);
}

/* They rise straight up. One that would cross the line bursts, so that only a shot can lose. */
void rows_receive(Round *round, BubblesEvents *events)
{
    Board *board = &round->board;
    for (uint32_t i = lesser(round->incoming, ARRIVAL_LIMIT); i > 0; i--) {
        const float x = random_between(&round->random, BUBBLE_RADIUS, BOARD_WIDTH - BUBBLE_RADIUS);
        const BoardCell cell = trajectory_trace(board, (Vec2){x, BOARD_FLOOR}, (Vec2){0, -1}).cell;
        round->incoming--;
        if (cell != NO_CELL && cell_row(cell) < BOARD_ROWS) {
            board->bubbles[cell] = palette_pick(board_palette(board), &round->random);
            round->spawn_ticks = PUSH_TICKS;
            bubbles_events_add(events,
                               (BubblesEvent){BUBBLES_EVENT_ARRIVAL, board_centre(board, cell),
                                              board->bubbles[cell], .amount = cell});
        }
    }
}

bool rows_run_low(const Round *round)
{
    return round->level.goal >= GOAL_SCORE && board_depth(&round->board) < LEAST_DEPTH;
}
