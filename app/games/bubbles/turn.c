#include "app/games/bubbles/turn.h"

#include <stdlib.h>

#include "app/games/bubbles/rows.h"
#include "app/games/shared/counters.h"

enum { SLOW_TICKS = 9, FAST_TICKS = 20 };

static void enter(Round *round, Turn turn)
{
    round->turn = turn;
    round->ticks = 0;
}

/* A colour that has left the board is dealt anew. */
static Bubble deal(Round *round, Bubble held)
{
    const Palette palette = board_palette(&round->board);
    /* A special is of use on any board. */
    const bool useful = held > COLOUR_COUNT || palette >> held & 1;
    return useful || palette == 0 ? held : palette_pick(palette, &round->random);
}

static void start_aiming(Round *round)
{
    round->loaded = deal(round, round->loaded);
    round->next = deal(round, round->next);
    round->trajectory = trajectory_of_aim(&round->board, round->aim);
    round->touched = false;
    round->turning = 0;
    enter(round, TURN_AIMING);
}

Round turn_begin_round(const BubblesRules *rules, Difficulty difficulty, const BubblesLevel *level,
                       Random random)
{
    Round round = {.tuning = &rules->tuning,
                   .difficulty_tuning = &rules->difficulties[difficulty],
                   .level = *level,
                   .board = level->board,
                   .random = random,
                   .aim = AIM_UP};
    start_aiming(&round);
    return round;
}

/* In half degrees, after the stick has been held for so many ticks. */
static int aim_step(int ticks)
{
    if (ticks <= SLOW_TICKS) {
        /* A step on the first tick, so that the shortest tap counts, and then on every fourth. */
        return ticks % 4 == 1 ? 1 : 0;
    }
    return ticks <= FAST_TICKS ? 2 : 3;
}

uint32_t turn_ticks_to_steer(int angle)
{
    int ticks = 0;
    for (int turned = aim_step(1); turned <= abs(angle); turned += aim_step(ticks + 1)) {
        ticks++;
    }
    return (uint32_t)ticks;
}

/* A tap turns by half a degree or a whole one, and a long push by 90 degrees a second. */
static void steer(Round *round, uint8_t held)
{
    int way = !!(held & BUTTON_LEFT) - !!(held & BUTTON_RIGHT);
    const bool centring = way == 0 && held & BUTTON_UP;
    if (centring) {
        way = (round->aim < AIM_UP) - (round->aim > AIM_UP);
    }
    /* The count starts again when the stick is let go or reversed. */
    round->turning = way * round->turning > 0 ? round->turning + way : way;
    int step = aim_step(abs(round->turning));
    if (centring) {
        step = (int)lesser((uint32_t)abs(round->aim - AIM_UP), 4);
    }
    if (way * step != 0) {
        round->aim = (int)clamp((float)(round->aim + way * step), AIM_LEAST, AIM_MOST);
        round->trajectory = trajectory_of_aim(&round->board, round->aim);
    }
}

static void aim(Round *round, uint8_t held, uint8_t pressed, BubblesEvents *events)
{
    const uint32_t left = round->difficulty_tuning->turn_time - round->ticks;
    /* A shot that the timer fires with nobody at the stick is not paid for. */
    round->touched = round->touched || held || pressed;
    if (pressed & BUTTON_POWER) {
        const Bubble loaded = round->loaded;
        round->loaded = round->next;
        round->next = loaded;
        bubbles_events_tell(events, BUBBLES_EVENT_SWAP, 0);
    }
    /* Before the stick, so that the shot is the one that the guide last showed. */
    if (pressed & BUTTON_FIRE || left == 0) {
        round->shots++;
        count_down(&round->grace);
        bubbles_events_add(
            events, (BubblesEvent){BUBBLES_EVENT_SHOT, LAUNCHER, round->loaded, .amount = 0});
        enter(round, TURN_FLYING);
        return;
    }
    steer(round, held);
    if (left <= round->tuning->hurry_time && left % TICKS_PER_SECOND == 0) {
        bubbles_events_tell(events, BUBBLES_EVENT_HURRY, left / TICKS_PER_SECOND);
    }
}

static void fly(Round *round, BubblesEvents *events)
{
    const Trajectory *trajectory = &round->trajectory;
    /* The whole way was worked out while aiming. Here only the bounces that this tick passes are
     * told. */
    uint8_t before = 0;
    uint8_t after = 0;
    trajectory_place(trajectory, round_flown(round) - round->tuning->speed / TICKS_PER_SECOND,
                     &before);
    Vec2 at = trajectory_place(trajectory, round_flown(round), &after);
    while (before < after) {
        bubbles_events_add(events,
                           (BubblesEvent){BUBBLES_EVENT_BOUNCE, trajectory->points[++before],
                                          round->loaded, .amount = 0});
    }
    if (round_flown(round) < trajectory->length) {
        return;
    }
    round->clearance = (Clearance){0};
    if (trajectory->cell != NO_CELL) {
        round->board.bubbles[trajectory->cell] = round->loaded;
        round->clearance = board_judge(&round->board, trajectory->cell);
        at = board_centre(&round->board, trajectory->cell);
    }
    const BubblesEventKind kind =
        trajectory->cell == NO_CELL ? BUBBLES_EVENT_LOST : BUBBLES_EVENT_STICK;
    bubbles_events_add(events, (BubblesEvent){kind, at, round->loaded, .amount = 0});
    const bool pops = round->clearance.popped.count > 0;
    round->combo = pops ? round->combo + 1 : 0;
    /* No lantern goes out during a freeze. */
    round->misses += !pops && round->frozen == 0;
    count_down(&round->frozen);
    enter(round, TURN_SETTLING);
}

static void take_off(Round *round, BoardCell cell, BubblesEventKind kind, uint32_t index,
                     BubblesEvents *events)
{
    Bubble *bubble = &round->board.bubbles[cell];
    bubbles_events_add(
        events, (BubblesEvent){kind, board_centre(&round->board, cell), *bubble, .amount = index});
    /* A freeze that only falls does nothing. */
    if (*bubble == BUBBLE_FREEZE && kind == BUBBLES_EVENT_POP) {
        round->frozen = round->tuning->freeze_shots;
    }
    *bubble = BUBBLE_NONE;
}

/* Where an attack can be answered, a pop stops one of its bubbles for each beyond the first two,
 * and for each that falls. Only what is left of a drop goes across. */
static void answer_and_attack(Round *round, BubblesEvents *events)
{
    const uint32_t popped = round->clearance.popped.count;
    const uint32_t dropped = round->clearance.dropped.count;
    const uint32_t strength = popped - lesser(popped, LEAST_MATCH - 1) + dropped;
    const uint32_t stopped =
        round->tuning->attack_warning > 0 ? lesser(round->incoming, strength) : 0;
    if (stopped > 0) {
        round->incoming -= stopped;
        bubbles_events_tell(events, BUBBLES_EVENT_BLOCK, stopped);
    }
    /* The world passes these on to the rivals, if there are any. */
    if (dropped >= round->tuning->least_attack) {
        round->outgoing += lesser(dropped, strength - stopped);
    }
}

static void reward(Round *round, BubblesEvents *events)
{
    const BubblesTuning *tuning = round->tuning;
    const BoardCells *dropped = &round->clearance.dropped;
    uint32_t score = round->clearance.popped.count * tuning->pop_score *
                     lesser(round->combo, tuning->combo_limit);
    for (uint32_t i = 0; i < dropped->count; i++) {
        take_off(round, dropped->items[i], BUBBLES_EVENT_DROP, i, events);
        score += tuning->drop_score * lesser(i + 1, tuning->drop_limit);
    }
    if (round->level.goal == GOAL_NONE) {
        score *= tuning->endless_factor;
    }
    round->score += score;
    answer_and_attack(round, events);
    const Vec2 at = board_centre(&round->board, round->trajectory.cell);
    bubbles_events_add(events,
                       (BubblesEvent){BUBBLES_EVENT_SCORE, at, round->loaded, .amount = score});
    if (round->combo > 1) {
        bubbles_events_tell(events, BUBBLES_EVENT_COMBO, round->combo);
    }
}

static RoundResult result_of(const Round *round)
{
    const BubblesLevel *level = &round->level;
    const bool scored = level->goal == GOAL_SCORE && round->score >= level->target;
    const bool must_clear = level->goal == GOAL_CLEAR || level->goal == GOAL_SHOTS;
    /* Winning is looked at first, so that the last shot can still win. */
    if (scored || (must_clear && board_palette(&round->board) == 0)) {
        return RESULT_WON;
    }
    if (board_depth(&round->board) > BOARD_ROWS) {
        return RESULT_CROSSED;
    }
    if (level->goal == GOAL_SHOTS && round->shots >= level->target) {
        return RESULT_OUT_OF_SHOTS;
    }
    return RESULT_NONE;
}

static void start_spawning(Round *round, BubblesEvents *events)
{
    enter(round, TURN_SPAWNING);
    round->spawn_ticks = SPAWN_TICKS;
    round->loaded = round->next;
    round->next = BUBBLE_NONE;
    if (result_of(round) != RESULT_NONE) {
        return;
    }
    /* A long combo earns a special. Those are the kinds from the bomb on. */
    if (round->combo > 0 && round->combo % round->tuning->combo_gift == 0) {
        round->next =
            (Bubble)(BUBBLE_BOMB + random_below(&round->random, BUBBLE_KINDS - BUBBLE_BOMB));
        bubbles_events_add(events,
                           (BubblesEvent){BUBBLES_EVENT_GIFT, LAUNCHER, round->next, .amount = 0});
    }
    /* At most one thing comes in after a shot: a row for the misses, a row to refill the board, or
     * the rival's bubbles. */
    if (round->combo == 0 && round->frozen == 0 && rows_shots_to_push(round) == 0) {
        round->misses = 0;
        rows_push(round, events);
    } else if (rows_run_low(round)) {
        rows_push(round, events);
    } else if (round->grace == 0) {
        rows_receive(round, events);
    }
    if (round->combo == 0 && round->frozen == 0 && rows_shots_to_push(round) == WARNING_SHOTS) {
        bubbles_events_tell(events, BUBBLES_EVENT_WARNING, 0);
    }
    /* Dealt only now, from the colours that the board has after all this. */
    round->loaded = deal(round, round->loaded);
    round->next = deal(round, round->next);
}

/* The pops go off one by one, and then what hung from them falls all at once. */
static void settle(Round *round, BubblesEvents *events)
{
    const BoardCells *popped = &round->clearance.popped;
    const uint32_t index = (round->ticks - 1) / POP_TICKS;
    if (index < popped->count) {
        if (round->ticks % POP_TICKS == 0) {
            take_off(round, popped->items[index], BUBBLES_EVENT_POP, index, events);
        }
        return;
    }
    if (popped->count > 0) {
        reward(round, events);
    }
    start_spawning(round, events);
}

static void spawn(Round *round, BubblesEvents *events)
{
    if (round->ticks < round->spawn_ticks) {
        return;
    }
    round->result = result_of(round);
    if (round->result != RESULT_NONE) {
        return;
    }
    /* A big drop may have left room for several rows, which come in one after another. */
    if (rows_run_low(round)) {
        enter(round, TURN_SPAWNING);
        rows_push(round, events);
    } else {
        start_aiming(round);
    }
}

void turn_tick(Round *round, uint8_t held, uint8_t pressed, BubblesEvents *events)
{
    if (round->result != RESULT_NONE) {
        return;
    }
    round->ticks++;
    switch (round->turn) {
    case TURN_AIMING:
        aim(round, held, pressed, events);
        break;
    case TURN_FLYING:
        fly(round, events);
        break;
    case TURN_SETTLING:
        settle(round, events);
        break;
    case TURN_SPAWNING:
        spawn(round, events);
        break;
    }
}

void turn_share_board(Round *round, const Board *board)
{
    round->board = *board;
    round->trajectory = trajectory_of_aim(board, round->aim);
    if (round->turn != TURN_FLYING) {
        round->loaded = deal(round, round->loaded);
        round->next = deal(round, round->next);
    }
}

void turn_reload(Round *round, uint32_t ticks)
{
    enter(round, TURN_SPAWNING);
    round->spawn_ticks = ticks;
    round->loaded = round->next;
    round->next = deal(round, BUBBLE_NONE);
}

void turn_revive(Round *round, BubblesEvents *events)
{
    uint32_t count = 0;
    for (BoardCell cell = CELL_COUNT - 1;
         cell_row(cell) >= BOARD_ROWS - (int)round->tuning->mercy_rows; cell--) {
        if (round->board.bubbles[cell] != BUBBLE_NONE) {
            take_off(round, cell, BUBBLES_EVENT_DROP, count++, events);
        }
    }
    /* What hung from those rows falls with them. */
    const BoardCells loose = board_loose(&round->board);
    for (uint8_t i = 0; i < loose.count; i++) {
        take_off(round, loose.items[i], BUBBLES_EVENT_DROP, count++, events);
    }
    round->result = RESULT_NONE;
    round->misses = 0;
    round->incoming = 0;
    enter(round, TURN_SPAWNING);
}
