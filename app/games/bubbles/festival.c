#include "app/games/bubbles/festival.h"

#include "app/games/bubbles/turn.h"

enum {
    LEAST_GUESTS = 2,
    FIRST_ROWS = 3, /* beside those that each guest adds */
    SHOWN_ROWS = 8,
    COLOURS = 0x1E, /* the first four */
    LOCKOUT_TICKS =
        30,          /* so that a swap which was meant for the player's own board sits nobody out */
    MISS_TICKS = 50, /* to reload after a miss, so that hammering on fire gains nothing */
    FULL_SHARE = 9,  /* the bubbles that a guest must clear for the whole bonus */
};

/* The festival, and all who could be at it. */
typedef struct Party {
    Festival *festival;
    Match *matches;
    Match *end;
    MatchContext *context;
    const BubblesTuning *tuning;
} Party;

static void enter(Festival *festival, FestivalPhase phase)
{
    festival->phase = phase;
    festival->ticks = 0;
}

static bool is_guest(const Match *match)
{
    return match->phase == PHASE_FESTIVAL;
}

static uint32_t count_guests(const Party *party)
{
    uint32_t count = 0;
    for (const Match *match = party->matches; match < party->end; match++) {
        count += is_guest(match);
    }
    return count;
}

/* `author` may be NULL. To all the others it is an echo. */
static void tell_guests(const Party *party, const Match *author, BubblesEvent event)
{
    for (Match *match = party->matches; match < party->end; match++) {
        if (is_guest(match)) {
            event.is_echo = match != author;
            bubbles_events_add(&match->events, event);
        }
    }
}

static void share_board(const Party *party)
{
    for (Match *match = party->matches; match < party->end; match++) {
        if (is_guest(match)) {
            turn_share_board(&match->guest.round, &party->festival->board);
        }
    }
}

/* Each row is dealt in pairs, and an odd bubble joins the last. A group pops or falls whole, so one
 * shot of its colour can always clear it. */
static bool push_row(Festival *festival)
{
    Board *board = &festival->board;
    if (festival->rows_above == 0 || board_depth(board) >= SHOWN_ROWS) {
        return false;
    }
    festival->rows_above--;
    board_push(board, COLOURS, &festival->random);
    const int width = board_row_width(board, 0);
    Bubble colour = BUBBLE_NONE;
    for (int cell = 0; cell < width; cell++) {
        if (cell % 2 == 0 && cell + 1 < width) {
            colour = palette_pick((Palette)(COLOURS & ~(1U << colour)), &festival->random);
        }
        board->bubbles[cell] = colour;
    }
    return true;
}

static void wax(const Party *party)
{
    Festival *festival = party->festival;
    uint32_t players = 0;
    uint32_t pops = 0;
    for (const Match *match = party->matches; match < party->end; match++) {
        if (match->phase >= PHASE_READY && match->phase <= PHASE_RESULT) {
            players++;
            for (uint32_t i = 0; match->round.touched && i < match->events.count; i++) {
                const BubblesEventKind kind = match->events.items[i].kind;
                pops += kind == BUBBLES_EVENT_SCORE ? match->round.clearance.popped.count +
                                                          match->round.clearance.dropped.count
                                                    : 0U;
            }
        }
    }
    festival->pops_needed = players >= LEAST_GUESTS ? players * party->tuning->festival_pops : 0;
    festival->pops += players >= LEAST_GUESTS ? pops : 0;
    if (players >= LEAST_GUESTS && festival->pops >= festival->pops_needed) {
        *festival = (Festival){FESTIVAL_CALLED, .rows_above = FIRST_ROWS,
                               .random = match_context_random(party->context)};
        for (Match *match = party->matches; match < party->end; match++) {
            match->guest.sits_out = false;
        }
    }
}

/* Players join between two shots of their own, and may do so until the end. */
static void admit(const Party *party, const TickInput *input)
{
    Festival *festival = party->festival;
    for (Match *match = party->matches; match < party->end; match++) {
        if (match->phase != PHASE_PLAYING || match->round.turn != TURN_AIMING ||
            match->guest.sits_out || input->seats[match->seat].purse.shots == 0) {
            continue;
        }
        /* One who comes late adds nothing to the work. */
        if (festival->phase == FESTIVAL_CALLED) {
            festival->rows_above += party->tuning->festival_rows;
            while (push_row(festival)) {
            }
        }
        const BubblesLevel level = {.board = festival->board, .goal = GOAL_CLEAR};
        match->guest =
            (Guest){.round = turn_begin_round(party->context->rules, party->context->difficulty,
                                              &level, match_context_random(party->context))};
        match->phase = PHASE_FESTIVAL;
        match->ticks = 0;
        bubbles_events_tell(&match->events, BUBBLES_EVENT_FESTIVAL, 0);
        share_board(party);
    }
}

/* The player's own turn starts afresh. */
static void leave(Match *match)
{
    match->phase = PHASE_PLAYING;
    match->ticks = 0;
    match->round.ticks = 0;
    bubbles_events_tell(&match->events, BUBBLES_EVENT_READY, 0);
}

static void call(const Party *party, const TickInput *input)
{
    Festival *festival = party->festival;
    for (Match *match = party->matches; match < party->end; match++) {
        if (is_guest(match) && match->ticks > LOCKOUT_TICKS &&
            input->seats[match->seat].pressed & BUTTON_POWER) {
            match->guest.sits_out = true;
            festival->rows_above -= lesser(festival->rows_above, party->tuning->festival_rows);
            leave(match);
        }
    }
    if (festival->ticks >= FESTIVAL_CALL_TICKS) {
        enter(festival, count_guests(party) > 0 ? FESTIVAL_PLAYING : FESTIVAL_WAXING);
    }
}

static void take_off(const Party *party, const Match *author, const BoardCells *cells,
                     BubblesEventKind kind)
{
    Board *board = &party->festival->board;
    for (uint8_t i = 0; i < cells->count; i++) {
        const BoardCell cell = cells->items[i];
        tell_guests(party, author,
                    (BubblesEvent){kind, board_centre(board, cell),
                                   author->guest.round.board.bubbles[cell], .amount = i});
    }
    board_remove(board, cells);
}

/* A shot does all its work in the tick that it lands, so two shots never claim one bubble. */
static void land(const Party *party, Match *match)
{
    Round *round = &match->guest.round;
    const Clearance *clearance = &round->clearance;
    const uint32_t cleared = clearance->popped.count + clearance->dropped.count;
    const Vec2 at = round->trajectory.points[round->trajectory.count - 1];
    if (cleared == 0) {
        bubbles_events_add(&match->events,
                           (BubblesEvent){BUBBLES_EVENT_LOST, at, .bubble = round->loaded});
        turn_reload(round, MISS_TICKS);
        turn_share_board(round, &party->festival->board);
        return;
    }
    take_off(party, match, &clearance->popped, BUBBLES_EVENT_POP);
    take_off(party, match, &clearance->dropped, BUBBLES_EVENT_DROP);
    const uint32_t score = cleared * party->tuning->pop_score;
    match->guest.cleared += cleared;
    match->banked += score;
    bubbles_events_add(&match->events, (BubblesEvent){BUBBLES_EVENT_SCORE, at, .amount = score});
    tell_guests(party, match, (BubblesEvent){BUBBLES_EVENT_HELP, at, .amount = match->seat});
    while (push_row(party->festival)) {
        tell_guests(party, NULL, (BubblesEvent){.kind = BUBBLES_EVENT_PUSH});
    }
    turn_reload(round, SPAWN_TICKS);
    share_board(party);
}

static void finish(const Party *party, bool is_won)
{
    for (Match *match = party->matches; match < party->end; match++) {
        if (is_guest(match)) {
            match->bonus = is_won ? party->tuning->festival_score *
                                        lesser(match->guest.cleared, FULL_SHARE) / FULL_SHARE
                                  : 0;
            match->banked += match->bonus;
            match->ticks = 0;
            /* A shot that is still in the air is dropped. */
            turn_reload(&match->guest.round, SPAWN_TICKS);
            bubbles_events_tell(&match->events,
                                is_won ? BUBBLES_EVENT_CLEARED : BUBBLES_EVENT_FAILED,
                                match->bonus);
        }
    }
    enter(party->festival, is_won ? FESTIVAL_WON : FESTIVAL_LOST);
}

static void play(const Party *party, const TickInput *input)
{
    const Festival *festival = party->festival;
    for (Match *match = party->matches; match < party->end; match++) {
        if (is_guest(match)) {
            const SeatInput *player = &input->seats[match->seat];
            turn_tick(&match->guest.round, player->held, player->pressed, &match->events);
            if (match->guest.round.turn == TURN_SETTLING) {
                land(party, match);
            }
        }
    }
    const bool is_won = board_depth(&festival->board) == 0;
    if (is_won || festival->ticks >= party->tuning->festival_time) {
        finish(party, is_won);
    }
}

static void part(const Party *party)
{
    for (Match *match = party->matches; match < party->end; match++) {
        if (is_guest(match)) {
            leave(match);
        }
    }
    enter(party->festival, FESTIVAL_WAXING);
}

void festival_tick(Festival *festival, Match *matches, uint8_t count, MatchContext *context,
                   const TickInput *input)
{
    const Party party = {festival, matches, matches + count, context, &context->rules->tuning};
    festival->ticks++;
    switch (festival->phase) {
    case FESTIVAL_WAXING:
        wax(&party);
        break;
    case FESTIVAL_CALLED:
        admit(&party, input);
        call(&party, input);
        break;
    case FESTIVAL_PLAYING:
        admit(&party, input);
        play(&party, input);
        break;
    default:
        if (festival->ticks >= RESULT_TICKS) {
            part(&party);
        }
        break;
    }
}

uint32_t festival_bubbles_left(const Festival *festival)
{
    /* Rows are long and short in turn, and the next is not as the top one is. */
    const uint32_t short_rows = (festival->rows_above + !festival->board.short_top) / 2;
    return board_count(&festival->board) + festival->rows_above * BOARD_COLUMNS - short_rows;
}

void festival_hash(const Festival *festival, Hash *hash)
{
    hash_add(hash, (uint64_t)festival->pops << 32 | festival->rows_above << 8 | festival->phase);
}
