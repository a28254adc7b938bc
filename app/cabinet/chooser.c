#include "app/cabinet/chooser.h"

#include "app/games/games.h"

bool chooser_lists(const Chooser *chooser, const GameType *type)
{
    return !(chooser->lacking >> games_index(type) & 1);
}

static const GameType *neighbour(const Chooser *chooser, const GameType *type, bool forwards)
{
    const size_t count = games_count();
    for (size_t step = 1; step < count; step++) {
        const GameType *other =
            games_at((games_index(type) + (forwards ? step : count - step)) % count);
        if (chooser_lists(chooser, other)) {
            return other;
        }
    }
    return type;
}

const GameType *chooser_wanted(const Chooser *chooser, const GameType *running)
{
    if (!chooser->offered) {
        return running;
    }
    return chooser->untouched >= CHOOSER_TURN_TICKS ? neighbour(chooser, running, true)
                                                    : chooser->cursor;
}

void chooser_follow(Chooser *chooser, const GameType *running)
{
    if (chooser->untouched >= CHOOSER_TURN_TICKS) {
        chooser->untouched = 0;
        chooser->open_ticks = CHOOSER_OPEN_TICKS;
    }
    chooser->cursor = running;
}

static void watch_seat(Chooser *chooser, uint8_t seat, const SeatInput *input)
{
    const Purse *before = &chooser->purses[seat];
    /* A coin counts as a touch, even one that does not complete a credit. */
    if (input->pressed || input->purse.credits != before->credits ||
        input->purse.coins_to_credit != before->coins_to_credit) {
        chooser->untouched = 0;
    }
    const uint8_t moves = input->pressed & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN);
    if (moves && !chooser->starting) {
        /* The first touch only opens it, so that a knock on the stick changes nothing. */
        if (chooser->open_ticks > 0) {
            chooser->cursor =
                neighbour(chooser, chooser->cursor, moves & (BUTTON_RIGHT | BUTTON_DOWN));
        }
        chooser->open_ticks = CHOOSER_OPEN_TICKS;
    }
    if (input->held & BUTTON_FIRE && purse_has_credit(&input->purse)) {
        chooser->starting |= (uint16_t)(1U << seat);
    }
}

/* The game on show gets no buttons while another is wanted, and then the fire that was waiting. */
static void pass_buttons_on(Chooser *chooser, bool is_there, TickInput *input)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        SeatInput *place = &input->seats[seat];
        const uint8_t fire = chooser->starting >> seat & 1 ? BUTTON_FIRE : 0;
        place->held = is_there ? place->held | fire : 0;
        place->pressed = is_there ? place->pressed | fire : 0;
    }
    if (is_there && chooser->starting) {
        chooser->starting = 0;
        chooser->open_ticks = 0;
    }
}

void chooser_tick(Chooser *chooser, bool offered, const GameType *running, TickInput *input)
{
    /* Whoever was waiting for a game that is not coming keeps the credit. */
    if (!offered || !chooser->cursor || !chooser_lists(chooser, chooser->cursor)) {
        chooser->cursor = running;
        chooser->starting = 0;
        chooser->untouched = 0;
    }
    if (offered != chooser->offered) {
        chooser->offered = offered;
        chooser->open_ticks = offered ? CHOOSER_OPEN_TICKS : 0;
    }
    if (offered && !input->paused) {
        chooser->untouched += chooser->untouched < CHOOSER_TURN_TICKS;
        chooser->open_ticks -= chooser->open_ticks > 0 && chooser->cursor == running;
        for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
            watch_seat(chooser, seat, &input->seats[seat]);
            chooser->purses[seat] = input->seats[seat].purse;
        }
        pass_buttons_on(chooser, chooser->cursor == running, input);
    }
    if (chooser->open_ticks > 0) {
        chooser->shown += chooser->shown < CHOOSER_FADE_TICKS;
    } else {
        chooser->shown -= chooser->shown > 0;
    }
}
