#include "app/games/bubbles/solver.h"

#include <stdlib.h>

enum { WORD_SHOT, WORD_AIM, WORD_SWAP, WORD_WAIT };

enum {
    TAP_TICKS = 4, /* long enough for a press to have come through the IO board */
    TAP_WITHIN = 8,
    BLUNDER_REACH = 10,
};

/* The widest run of aims that lands in a cell, so that a shot at its middle is safe. */
typedef struct Window {
    int first;
    int count;
} Window;

static void find_windows(const Board *board, Window windows[CELL_COUNT + 1])
{
    Window run = {0};
    Cell last = NO_CELL;
    for (int aim = AIM_LEAST; aim <= AIM_MOST; aim++) {
        const Cell landing = flight_of_aim(board, aim).cell;
        const Cell cell = landing == NO_CELL ? CELL_COUNT : landing;
        run = cell == last ? (Window){run.first, run.count + 1} : (Window){aim, 1};
        windows[cell] = run.count > windows[cell].count ? run : windows[cell];
        last = cell;
    }
}

/* Less is better: few bubbles, high up, in few patches of colour. */
static int burden(const Board *board)
{
    int sum = 0;
    bool seen[CELL_COUNT] = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const Bubble bubble = board->bubbles[cell];
        if (!bubble_is_colour(bubble)) {
            continue;
        }
        sum += 6 + cell_row(cell);
        if (!seen[cell]) {
            const Cells group = board_group(board, cell, bubble);
            sum += group.count == 1 ? 40 : 22;
            for (uint8_t i = 0; i < group.count; i++) {
                seen[group.items[i]] = true;
            }
        }
    }
    const int depth = board_depth(board);
    return sum + depth * depth * depth / 12 + (depth > BOARD_ROWS ? 100000 : 0);
}

static int burden_after(const Board *before, Cell cell, Bubble bubble)
{
    Board board = *before;
    if (cell == CELL_COUNT) {
        return burden(&board) + 20;
    }
    board.bubbles[cell] = bubble;
    const Clearance clearance = board_judge(&board, cell);
    board_remove(&board, &clearance.popped);
    board_remove(&board, &clearance.dropped);
    return burden(&board) + (clearance.popped.count == 0 ? 20 : 0);
}

Plan solver_plan(const Round *round)
{
    Window windows[CELL_COUNT + 1] = {0};
    find_windows(&round->board, windows);
    Plan best = {AIM_UP, false};
    int least = INT32_MAX;
    for (Cell cell = 0; cell <= CELL_COUNT; cell++) {
        for (int swap = 0; windows[cell].count > 0 && swap < 2; swap++) {
            const int cost = burden_after(&round->board, cell, swap ? round->next : round->loaded) +
                             swap + (windows[cell].count < 3);
            if (cost < least) {
                least = cost;
                best = (Plan){windows[cell].first + windows[cell].count / 2, swap};
            }
        }
    }
    return best;
}

static void think(const Round *round, BotState *mind, float blunder)
{
    Plan plan = solver_plan(round);
    if (random_chance(&mind->random, blunder)) {
        plan.aim += (int)random_below(&mind->random, 2 * BLUNDER_REACH + 1) - BLUNDER_REACH;
    }
    mind->words[WORD_SHOT] = round->shots + 1;
    mind->words[WORD_AIM] = (uint32_t)clamp((float)plan.aim, AIM_LEAST, AIM_MOST);
    mind->words[WORD_SWAP] = plan.swap;
    mind->words[WORD_WAIT] = blunder > 0 ? 8 + random_below(&mind->random, 24) : 1;
}

uint8_t solver_play(const Round *round, BotState *mind, float blunder)
{
    uint32_t *words = mind->words;
    if (round->turn != TURN_AIMING) {
        words[WORD_SHOT] = 0;
        return 0;
    }
    if (words[WORD_SHOT] != round->shots + 1) {
        think(round, mind, blunder);
    }
    if (words[WORD_WAIT] > 0) {
        words[WORD_WAIT]--;
        return 0;
    }
    const int off = (int)words[WORD_AIM] - round->aim;
    const uint8_t stick = off > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (abs(off) > TAP_WITHIN) {
        return stick;
    }
    words[WORD_WAIT] = TAP_TICKS - 1;
    if (round->turning != 0) {
        return 0;
    }
    if (words[WORD_SWAP]) {
        words[WORD_SWAP] = false;
        return BUTTON_POWER;
    }
    return off == 0 ? BUTTON_FIRE : stick;
}
