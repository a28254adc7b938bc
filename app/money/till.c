#include "app/money/till.h"

enum {
    REPORT_EVERY_TICKS = TICKS_PER_SECOND / 10,
    TILT_TICKS = 10 * TICKS_PER_SECOND,
    SERVICE_TICKS = 30 * TICKS_PER_SECOND,
    WARY_TICKS = 5 * 60 * TICKS_PER_SECOND,
    TRY_TICKS = 20 * TICKS_PER_SECOND,
    PAUSE_TICKS = 3 * TICKS_PER_SECOND / 2,
    BLINK_TICKS = TICKS_PER_SECOND / 4,
};

/* The books take commands in turn, so they have the choice before any purchase under it. */
bool till_choose_game(Till *till, GameChoice choice, CommandList *commands)
{
    const CommandNumber number =
        commands_add(commands, &(LedgerCommand){COMMAND_CHOOSE_GAME, .choice = choice});
    if (number == 0) {
        return false;
    }
    if (till->first_choice == 0) {
        till->first_choice = number;
    }
    till->choice = choice;
    return true;
}

bool till_is_idle(const Till *till, LedgerView view)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (view.ledger->accounts[seat].playing || till->seats[seat].buying > view.done) {
            return false;
        }
    }
    return true;
}

/* The first choice ends the games that cannot go on, so the purses count only from there. */
static void open_when_chosen(Till *till, LedgerView view)
{
    till->open = till->first_choice != 0 && view.done >= till->first_choice;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const Account *account = &view.ledger->accounts[seat];
        TillSeat *place = &till->seats[seat];
        place->shots_used = account->tallies[TALLY_SHOTS_USED];
        place->points_won = account->tallies[TALLY_POINTS_WON];
        place->bookmark = place->resume_at = account->bookmark;
        /* A cut takes back the last moment of play. That must not pay a player who does it again
         * after every miss, and at other times it spares the disk. */
        if (account->playing) {
            till->wary_ticks = WARY_TICKS;
        }
    }
}

void till_begin_tick(Till *till, LedgerView view, uint8_t switches)
{
    till->ticks++;
    if (!till->open) {
        open_when_chosen(till, view);
    }
    till->wary_ticks -= till->wary_ticks > 0;
    if (switches & SWITCH_TILT) {
        till->tilt_ticks = TILT_TICKS;
    } else if (till->tilt_ticks > 0) {
        till->tilt_ticks--;
    }
    if (switches & SWITCH_SERVICE) {
        till->service_credits++;
        till->service_ticks = SERVICE_TICKS;
    } else if (till->service_ticks > 0 && --till->service_ticks == 0) {
        till->service_credits = 0;
    }
}

static uint32_t narrow(int64_t value)
{
    return value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
}

/* Money that waits for one of several seats is offered to each that has nothing left to play. A
 * neighbour who is still firing, or holds fire down, must not get it. */
static int64_t coins_on_offer(const TillSeat *place, LedgerView view, uint8_t seat,
                              const Purse *purse)
{
    const Ledger *ledger = view.ledger;
    const Account *account = &ledger->accounts[seat];
    const int64_t unclaimed = ledger_unclaimed(ledger, seat);
    const bool is_ready =
        place->claiming > view.done || (place->busy_ticks == 0 && !place->holds_fire);
    return unclaimed > 0 && is_ready && purse->shots == 0 && account_credits(account) == 0
               ? (account->part_money + unclaimed) / ledger->settings.values[SETTING_COIN_VALUE]
               : 0;
}

Purse till_purse(const Till *till, LedgerView view, uint8_t seat)
{
    if (!till->open || seat >= till->choice.seat_count) {
        return (Purse){0};
    }
    const TillSeat *place = &till->seats[seat];
    const Settings *settings = &view.ledger->settings;
    const Account *account = &view.ledger->accounts[seat];
    Purse purse = {.playing = account->playing && view.done >= place->ending,
                   .free_play = settings->values[SETTING_FREE_PLAY],
                   .credits = narrow(account_credits(account)),
                   .tickets_owed = narrow(account_tickets_owed(account))};
    if (purse.playing) {
        /* Shots and points show at once, so add what the books have not caught up with. */
        const int64_t *tallies = account->tallies;
        const int64_t score =
            account_score(account) + place->points_won - tallies[TALLY_POINTS_WON];
        purse.shots =
            narrow(account_shots(account) - (place->shots_used - tallies[TALLY_SHOTS_USED]));
        purse.score = narrow(score);
        purse.bookmark = place->resume_at;
        purse.tickets_won = narrow(ledger_tickets_for(view.ledger, seat, score));
    }
    const int64_t price = settings->values[SETTING_COINS_PER_CREDIT];
    const int64_t offered = coins_on_offer(place, view, seat, &purse);
    int64_t part_coins = account->part_coins + offered;
    if (offered > 0) {
        purse.credits = narrow(part_coins / price);
        part_coins %= price;
    }
    /* The price may have been lowered since the coins went in. */
    purse.coins_to_credit = (uint8_t)(price - part_coins > 1 ? price - part_coins : 1);
    return purse;
}

TillOutputs till_outputs(const Till *till, const Settings *settings, const TickInput *input)
{
    TillOutputs outputs = {.pay = till->closing ? 0 : ALL_SEATS};
    const bool takes_coins = till->open && !till->closing && !input->paused &&
                             till->tilt_ticks == 0 && !settings->values[SETTING_FREE_PLAY];
    const bool blink_is_on = till->ticks / BLINK_TICKS % 2 == 0;
    for (size_t seat = 0; seat < till->choice.seat_count; seat++) {
        const Purse *purse = &input->seats[seat].purse;
        const bool lit = purse->tickets_owed > 0 ? blink_is_on : purse_has_credit(purse);
        const bool accepts = takes_coins && !(till->stopped >> seat & 1) &&
                             purse->credits < settings->values[SETTING_CREDIT_CAP];
        outputs.lamps |= (uint16_t)((unsigned)lit << seat);
        outputs.accept |= (uint16_t)((unsigned)accepts << seat);
    }
    return outputs;
}

static bool report_progress(Till *till, uint8_t seat, CommandList *commands)
{
    Progress *unsent = &till->seats[seat].unsent;
    if ((unsent->shots_fired > 0 || unsent->points > 0 || unsent->seconds > 0 ||
         unsent->has_bookmark) &&
        !commands_add(commands, &(LedgerCommand){COMMAND_PLAY, seat, .progress = *unsent})) {
        return false;
    }
    *unsent = (Progress){0};
    return true;
}

/* The books must first have all that the seat did before. If the list is full, nothing has
 * happened, and the game or the player asks again. */
static CommandNumber command(Till *till, CommandKind kind, uint8_t seat, CommandList *commands)
{
    if (!report_progress(till, seat, commands)) {
        return 0;
    }
    return commands_add(commands,
                        &(LedgerCommand){kind, seat, .shots = till->choice.shots_per_credit});
}

static void keep_bookmark(TillSeat *place, uint32_t bookmark)
{
    place->resume_at = 0;
    if (bookmark != place->bookmark) {
        place->unsent.is_urgent |= (bookmark & ~place->bookmark & BOOKMARK_SHOT_BEGUN) != 0;
        place->unsent.has_bookmark = true;
        place->unsent.bookmark = place->bookmark = bookmark;
    }
}

/* Whether the purse's credits are only on offer. */
static bool must_claim(LedgerView view, uint8_t seat, const Purse *purse)
{
    return !purse->free_play && purse->credits > 0 &&
           account_credits(&view.ledger->accounts[seat]) == 0;
}

static void claim(Till *till, LedgerView view, uint8_t seat, const SeatInput *input,
                  CommandList *commands)
{
    TillSeat *place = &till->seats[seat];
    if (input->pressed & BUTTON_FIRE && place->claiming <= view.done &&
        must_claim(view, seat, &input->purse)) {
        place->claiming = command(till, COMMAND_CLAIM, seat, commands);
    }
    place->holds_fire = input->held & BUTTON_FIRE;
    if (input->purse.shots > 0 || (place->busy_ticks > 0 && place->holds_fire)) {
        place->busy_ticks = PAUSE_TICKS;
    } else if (place->busy_ticks > 0) {
        place->busy_ticks--;
    }
}

static void take_event(Till *till, LedgerView view, const GameEvent *event, const Purse *purse,
                       CommandList *commands)
{
    const CommandNumber done = view.done;
    TillSeat *place = &till->seats[event->seat];
    const bool in_game = purse->playing && place->ending <= done;
    /* A game may ask in every tick until its purse changes, and must be charged only once. */
    const bool awaits_books = place->buying > done || place->ending > done;
    const bool can_buy = purse_has_credit(purse) &&
                         (place->claiming > done || !must_claim(view, event->seat, purse));
    if (event->kind == GAME_BUY && !awaits_books && can_buy) {
        place->buying = command(till, COMMAND_BUY, event->seat, commands);
    } else if (event->kind == GAME_OVER && in_game && !awaits_books) {
        place->ending = command(till, COMMAND_END_GAME, event->seat, commands);
    } else if (event->kind == GAME_SPEND && in_game) {
        place->unsent.shots_used += event->amount;
        place->unsent.shots_fired++;
        place->shots_used += event->amount;
        place->idle_ticks = 0;
        /* Switching off must not undo the end of a game either. */
        place->unsent.is_urgent |= till->wary_ticks > 0 || event->amount >= purse->shots;
    } else if (event->kind == GAME_BOOKMARK && in_game) {
        keep_bookmark(place, event->amount);
    } else if (event->kind == GAME_SIGNING) {
        place->busy_ticks = PAUSE_TICKS;
    } else if (event->kind == GAME_SCORE && in_game) {
        place->unsent.points += event->amount;
        place->points_won += event->amount;
    }
}

/* A child who hammers on fire counts once, and so does a player who goes on after the game. */
static void count_vain_try(Till *till, uint8_t seat, const SeatInput *input, CommandList *commands)
{
    TillSeat *place = &till->seats[seat];
    const bool can_play = input->purse.playing || purse_has_credit(&input->purse);
    const bool presses = input->pressed & BUTTON_FIRE;
    if (presses && !can_play && place->try_ticks == 0 && till->service_credits == 0) {
        commands_add(commands, &(LedgerCommand){.kind = COMMAND_TRY_IN_VAIN, .seat = seat});
    }
    if (presses || input->purse.playing) {
        place->try_ticks = TRY_TICKS;
    } else if (place->try_ticks > 0) {
        place->try_ticks--;
    }
}

/* What every game has alike: service credits, collecting, play time and being abandoned. */
static void serve_seat(Till *till, LedgerView view, uint8_t seat, const SeatInput *input,
                       CommandList *commands)
{
    TillSeat *place = &till->seats[seat];
    /* Players in a game press fire all the time. The seat gets all that wait, since the first one
     * starts its game. */
    const bool claims =
        input->pressed & BUTTON_FIRE && !input->purse.playing && place->buying <= view.done;
    while (claims && till->service_credits > 0 &&
           command(till, COMMAND_SERVICE_CREDIT, seat, commands)) {
        till->service_credits--;
    }
    if (input->pressed & BUTTON_COLLECT && input->purse.tickets_won > 0) {
        command(till, COMMAND_COLLECT, seat, commands);
    }
    if (input->purse.playing && ++place->played_ticks % TICKS_PER_SECOND == 0) {
        place->unsent.seconds++;
    }
    if (!input->purse.playing) {
        place->bookmark = place->resume_at = 0;
    }
    place->idle_ticks = input->pressed || !input->purse.playing ? 0 : place->idle_ticks + 1;
    const uint32_t abandon_seconds = view.ledger->settings.values[SETTING_ABANDON_SECONDS];
    if (place->idle_ticks >= abandon_seconds * TICKS_PER_SECOND) {
        take_event(till, view, &(GameEvent){GAME_OVER, .seat = seat}, &input->purse, commands);
    }
}

void till_end_tick(Till *till, LedgerView view, const TickInput *input, const GameEvents *events,
                   CommandList *commands)
{
    for (uint8_t seat = 0; seat < till->choice.seat_count; seat++) {
        claim(till, view, seat, &input->seats[seat], commands);
    }
    for (uint32_t i = 0; i < events->count; i++) {
        const GameEvent *event = &events->items[i];
        take_event(till, view, event, &input->seats[event->seat].purse, commands);
    }
    for (uint8_t seat = 0; seat < till->choice.seat_count; seat++) {
        if (!input->paused && !(till->stopped >> seat & 1)) {
            count_vain_try(till, seat, &input->seats[seat], commands);
            serve_seat(till, view, seat, &input->seats[seat], commands);
        }
        if (till->ticks % REPORT_EVERY_TICKS == 0 || till->seats[seat].unsent.is_urgent) {
            report_progress(till, seat, commands);
        }
    }
}

void till_close(Till *till, CommandList *commands)
{
    till->closing = true;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        report_progress(till, seat, commands);
    }
}
