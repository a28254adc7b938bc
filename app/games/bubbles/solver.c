#include "app/games/bubbles/solver.h"

#include <stdlib.h>

#include "app/games/bubbles/turn.h"

/* The words of its memory: the shot that it has planned, from 1; that plan; ticks to wait; and
 * a push of the stick that is under way, with its ticks. */
enum { WORD_SHOT, WORD_AIM, WORD_SWAP, WORD_WAIT, WORD_STICK, WORD_PUSH };

enum {
    TAP_TICKS = 4, /* long enough for a press to have come through the IO board */
    TAP_WITHIN = 8,
    MISS_REACH = 10,
};

/* The widest run of aims that lands in a cell, so that a shot at its middle is safe. */
typedef struct AimRange {
    int first;
    int count;
} AimRange;

/* The extra range at CELL_COUNT is for shots that are lost. */
static void find_ranges(const Board *board, AimRange ranges[CELL_COUNT + 1])
{
    AimRange run = {0};
    BoardCell last = NO_CELL;
    for (int aim = AIM_LEAST; aim <= AIM_MOST; aim++) {
        const BoardCell landing = trajectory_of_aim(board, aim).cell;
        const BoardCell cell = landing == NO_CELL ? CELL_COUNT : landing;
        run = cell == last ? (AimRange){run.first, run.count + 1} : (AimRange){aim, 1};
        if (run.count > ranges[cell].count) {
            ranges[cell] = run;
        }
        last = cell;
    }
}

/* Less is better: few bubbles, high up, in few patches of colour. */
static int board_cost(const Board *board)
{
    int sum = 0;
    bool seen[CELL_COUNT] = {0};
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        const Bubble bubble = board->bubbles[cell];
        if (!bubble_is_colour(bubble)) {
            continue;
        }
        sum += 6 + cell_row(cell);
        if (!seen[cell]) {
            const BoardCells group = board_group(board, cell, bubble);
            /* A lone bubble takes two shots to clear, and a pair or more takes one. */
            sum += group.count == 1 ? 40 : 22;
            for (uint8_t i = 0; i < group.count; i++) {
                seen[group.items[i]] = true;
            }
        }
    }
    const int depth = board_depth(board);
    return sum + depth * depth * depth / 12 + (depth > BOARD_ROWS ? 100000 : 0);
}

static int board_cost_after(const Board *before, BoardCell cell, Bubble bubble)
{
    Board board = *before;
    if (cell == CELL_COUNT) {
        return board_cost(&board) + 20;
    }
    board.bubbles[cell] = bubble;
    const Clearance clearance = board_judge(&board, cell);
    board_remove(&board, &clearance.popped);
    board_remove(&board, &clearance.dropped);
    return board_cost(&board) + (clearance.popped.count == 0 ? 20 : 0);
}

ShotPlan solver_plan(const Round *round)
{
    AimRange ranges[CELL_COUNT + 1] = {0};
    find_ranges(&round->board, ranges);
    ShotPlan best = {AIM_UP, false};
    int least = INT32_MAX;
    for (BoardCell cell = 0; cell <= CELL_COUNT; cell++) {
        for (int swap = 0; ranges[cell].count > 0 && swap < 2; swap++) {
            /* Of equal boards, it likes a shot that needs no swap and is not too narrow. */
            const int cost =
                board_cost_after(&round->board, cell, swap ? round->next : round->loaded) + swap +
                (ranges[cell].count < 3);
            if (cost < least) {
                least = cost;
                best = (ShotPlan){(int16_t)(ranges[cell].first + ranges[cell].count / 2), swap};
            }
        }
    }
    return best;
}

ShotPlan solver_plan_roughly(const Round *round, Random *random, float miss_rate)
{
    ShotPlan plan = solver_plan(round);
    if (random_chance(random, miss_rate)) {
        const int aim = plan.aim + (int)random_below(random, 2 * MISS_REACH + 1) - MISS_REACH;
        plan.aim = (int16_t)clamp((float)aim, AIM_LEAST, AIM_MOST);
    }
    return plan;
}

static void think(const Round *round, BotState *bot, float miss_rate)
{
    const ShotPlan plan = solver_plan_roughly(round, &bot->random, miss_rate);
    bot->words[WORD_SHOT] = round->shots + 1;
    bot->words[WORD_AIM] = (uint32_t)plan.aim;
    bot->words[WORD_SWAP] = plan.swap;
    bot->words[WORD_PUSH] = 0;
    /* A bot that can miss also hesitates, as a person does. */
    bot->words[WORD_WAIT] = miss_rate > 0 ? 8 + random_below(&bot->random, 24) : 1;
}

void solver_forget(BotState *bot)
{
    bot->words[WORD_SHOT] = 0;
}

/* Slow hands cannot steer by what they see. They push by feel, and wait to see where it has led. */
static uint8_t play_late(const Round *round, BotState *bot)
{
    uint32_t *words = bot->words;
    const int aim = (int)words[WORD_AIM];
    const uint8_t swap = words[WORD_SWAP] ? BUTTON_POWER : 0;
    words[WORD_SWAP] = false;
    if (words[WORD_PUSH] == 0) {
        if (round->trajectory.cell == trajectory_of_aim(&round->board, aim).cell) {
            words[WORD_WAIT] = bot->delay_ticks + 1;
            return BUTTON_FIRE | swap;
        }
        words[WORD_STICK] = aim > round->aim ? BUTTON_LEFT : BUTTON_RIGHT;
        words[WORD_PUSH] = turn_ticks_to_steer(aim - round->aim);
    }
    if (--words[WORD_PUSH] == 0) {
        words[WORD_WAIT] = bot->delay_ticks + 1;
    }
    return (uint8_t)words[WORD_STICK] | swap;
}

uint8_t solver_play(const Round *round, BotState *bot, float miss_rate)
{
    uint32_t *words = bot->words;
    if (round->turn != TURN_AIMING) {
        solver_forget(bot);
        return 0;
    }
    if (words[WORD_SHOT] != round->shots + 1) {
        think(round, bot, miss_rate);
    }
    if (words[WORD_WAIT] > 0) {
        words[WORD_WAIT]--;
        return 0;
    }
    if (bot->delay_ticks >= TAP_TICKS) {
        return play_late(round, bot);
    }
    const int off = (int)words[WORD_AIM] - round->aim;
    const uint8_t stick = off > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    /* Far from its aim it holds the stick. Near it, it lets go and taps, as the stick gathers
     * speed. */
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
