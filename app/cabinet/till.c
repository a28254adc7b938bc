#include "app/cabinet/till.h"

#include <stdio.h>

enum {
    REPORT_EVERY_TICKS = TICKS_PER_SECOND / 10,
    TILT_TICKS = 10 * TICKS_PER_SECOND,
    SERVICE_TICKS = 30 * TICKS_PER_SECOND,
    BLINK_TICKS = TICKS_PER_SECOND / 4,
};

/* A disk that takes longer over one commit has as good as failed. */
static const Micros BOOKS_PATIENCE = SECONDS(5);
/* Opening reads and copies years of books. */
static const Micros OPENING_PATIENCE = SECONDS(60);

Till till_new(IoHost *io, Books *books, Alarms *alarms, uint64_t seed, Micros now)
{
    return (Till){.cashier = cashier_new(io, books, seed, now),
                  .books = books,
                  .alarms = alarms,
                  .books_moved_at = now};
}

GameChoice till_choice_of(const GameType *type, uint8_t seat_count)
{
    GameChoice choice = {.resumable = type->resumable, .seat_count = seat_count};
    snprintf(choice.name, sizeof choice.name, "%s", type->name);
    return choice;
}

void till_choose_game(Till *till, GameChoice choice, uint32_t shots_per_credit)
{
    till->choice = choice;
    till->shots_per_credit = shots_per_credit;
}

bool till_is_idle(const Till *till)
{
    const BooksView *view = books_view(till->books);
    bool idle = true;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        idle =
            idle && !view->ledger.accounts[seat].playing && till->seats[seat].buying <= view->done;
    }
    return idle;
}

/* The books take orders in turn, so they have the choice before any purchase under it. */
bool till_change_game(Till *till, GameChoice choice, uint32_t shots_per_credit)
{
    if (!till->open || !books_submit(till->books, &(LedgerCommand){.kind = COMMAND_CHOOSE_GAME,
                                                                   .choice = choice})) {
        return false;
    }
    till_choose_game(till, choice, shots_per_credit);
    return true;
}

static void open_when_chosen(Till *till, const BooksView *view)
{
    if (till->chosen == 0 && till->choice.seat_count > 0) {
        till->chosen = books_submit(
            till->books, &(LedgerCommand){.kind = COMMAND_CHOOSE_GAME, .choice = till->choice});
    }
    till->open = till->chosen != 0 && view->done >= till->chosen;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t *tallies = view->ledger.accounts[seat].tallies;
        till->seats[seat].shots_used = tallies[TALLY_SHOTS_USED];
        till->seats[seat].points_won = tallies[TALLY_POINTS_WON];
    }
}

static void watch_books(Till *till, const BooksView *view, Micros now)
{
    if (view->open != till->books_open || view->done != till->books_done ||
        (view->open && !books_are_behind(till->books))) {
        till->books_open = view->open;
        till->books_done = view->done;
        till->books_moved_at = now;
    }
    const Micros patience = view->open ? BOOKS_PATIENCE : OPENING_PATIENCE;
    alarms_set(till->alarms, FAULT_BOOKS, NO_SEAT,
               view->failing || now - till->books_moved_at > patience,
               view->failing ? view->problem.text : "the disk does not answer");
    for (FaultNote note; books_take_notice(till->books, &note);) {
        alarms_notify(till->alarms, &note, true);
    }
}

static void watch_switches(Till *till, uint8_t held, uint8_t pressed)
{
    till->tilt_ticks =
        pressed & SWITCH_TILT ? TILT_TICKS : till->tilt_ticks - (till->tilt_ticks > 0);
    alarms_set(till->alarms, FAULT_TILT, NO_SEAT, till->tilt_ticks > 0, "");
    alarms_set(till->alarms, FAULT_DOOR, NO_SEAT, held & SWITCH_DOOR, "");
    if (pressed & SWITCH_SERVICE) {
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

static Purse purse_of(const Till *till, const BooksView *view, size_t seat)
{
    const TillSeat *place = &till->seats[seat];
    const Settings *settings = &view->ledger.settings;
    const Account *account = &view->ledger.accounts[seat];
    /* The price may have been lowered since the coins went in. */
    const int64_t coins_short = settings->values[SETTING_COINS_PER_CREDIT] - account->part_coins;
    Purse purse = {.playing = account->playing && view->done >= place->ending,
                   .free_play = settings->values[SETTING_FREE_PLAY],
                   .coins_to_credit = (uint8_t)(coins_short > 1 ? coins_short : 1),
                   .credits = narrow(account_credits(account)),
                   .tickets_owed = narrow(account_tickets_owed(account))};
    if (purse.playing) {
        const int64_t *tallies = account->tallies;
        int64_t score = account_score(account) + place->points_won - tallies[TALLY_POINTS_WON];
        purse.shots =
            narrow(account_shots(account) - (place->shots_used - tallies[TALLY_SHOTS_USED]));
        purse.score = narrow(score);
        purse.tickets_won = narrow(account_tickets_for(account, settings, score));
    }
    return purse;
}

static CashierWishes wishes_for(const Till *till, const Settings *settings, const TickInput *input)
{
    CashierWishes wishes = {.pay = till->closing ? 0 : IO_ALL_SEATS,
                            .test = till->closing ? (IoControl){0} : till->test};
    const bool takes_coins = till->open && !till->closing && !input->paused &&
                             till->tilt_ticks == 0 && !settings->values[SETTING_FREE_PLAY];
    for (size_t seat = 0; seat < till->choice.seat_count; seat++) {
        const Purse *purse = &input->seats[seat].purse;
        bool lit =
            purse->tickets_owed > 0 ? till->ticks / BLINK_TICKS % 2 == 0 : purse_has_credit(purse);
        bool accepts = takes_coins && purse->credits < settings->values[SETTING_CREDIT_CAP];
        wishes.lamps |= (uint16_t)((unsigned)lit << seat);
        wishes.accept |= (uint16_t)((unsigned)accepts << seat);
    }
    return wishes;
}

TickInput till_begin_tick(Till *till, Micros now)
{
    const BooksView *view = books_view(till->books);
    const Settings *settings = &view->ledger.settings;
    const IoPresses presses = till->presses = io_host_take_presses(till->cashier.io);
    till->ticks++;
    if (!till->open) {
        open_when_chosen(till, view);
    }
    watch_books(till, view, now);
    watch_switches(till, presses.held.groups[IO_SWITCH_GROUP],
                   till->in_service ? 0 : presses.pressed.groups[IO_SWITCH_GROUP]);

    TickInput input = {
        .paused = !till->open || till->in_service || alarms_halting(till->alarms) != FAULT_COUNT,
        .no_tickets = !settings_pay_tickets(settings, settings->values[SETTING_FREE_PLAY])};
    for (size_t seat = 0; till->open && seat < till->choice.seat_count; seat++) {
        input.seats[seat] = (SeatInput){.held = input.paused ? 0 : presses.held.groups[seat],
                                        .pressed = input.paused ? 0 : presses.pressed.groups[seat],
                                        .purse = purse_of(till, view, seat)};
    }
    cashier_update(&till->cashier, view, wishes_for(till, settings, &input), till->alarms, now);
    return input;
}

static bool report_progress(Till *till, uint8_t seat)
{
    Progress *unsent = &till->seats[seat].unsent;
    if ((unsent->shots_fired > 0 || unsent->points > 0 || unsent->seconds > 0) &&
        !books_submit(till->books,
                      &(LedgerCommand){.kind = COMMAND_PLAY, .seat = seat, .progress = *unsent})) {
        return false;
    }
    *unsent = (Progress){0};
    return true;
}

/* The books must first have all that the seat did before. If they cannot take the order, nothing
 * has happened, and the game or the player asks again. */
static CommandNumber order(Till *till, CommandKind kind, uint8_t seat)
{
    LedgerCommand next = {.kind = kind, .seat = seat, .shots = till->shots_per_credit};
    return report_progress(till, seat) ? books_submit(till->books, &next) : 0;
}

static void take_event(Till *till, const GameEvent *event, const Purse *purse)
{
    TillSeat *place = &till->seats[event->seat];
    const bool in_game = purse->playing && place->ending <= till->books_done;
    const bool awaits_books = place->buying > till->books_done || place->ending > till->books_done;
    if (event->kind == GAME_BUY && !awaits_books && purse_has_credit(purse)) {
        place->buying = order(till, COMMAND_BUY, event->seat);
    } else if (event->kind == GAME_OVER && in_game && !awaits_books) {
        place->ending = order(till, COMMAND_END_GAME, event->seat);
    } else if (event->kind == GAME_SPEND && in_game) {
        place->unsent.shots_used += event->amount;
        place->unsent.shots_fired++;
        place->shots_used += event->amount;
        place->idle_ticks = 0;
    } else if (event->kind == GAME_SCORE && in_game) {
        place->unsent.points += event->amount;
        place->points_won += event->amount;
    }
}

static void serve_seat(Till *till, uint8_t seat, const SeatInput *input, uint32_t abandon_ticks)
{
    TillSeat *place = &till->seats[seat];
    if (input->pressed & BUTTON_FIRE && till->service_credits > 0 &&
        order(till, COMMAND_SERVICE_CREDIT, seat)) {
        till->service_credits--;
    }
    if (input->pressed & BUTTON_COLLECT && input->purse.tickets_won > 0) {
        order(till, COMMAND_COLLECT, seat);
    }
    if (input->purse.playing && ++place->played_ticks % TICKS_PER_SECOND == 0) {
        place->unsent.seconds++;
    }
    place->idle_ticks = input->pressed || !input->purse.playing ? 0 : place->idle_ticks + 1;
    if (place->idle_ticks >= abandon_ticks) {
        take_event(till, &(GameEvent){.kind = GAME_OVER, .seat = seat}, &input->purse);
    }
}

void till_end_tick(Till *till, const TickInput *input, const GameEvents *events)
{
    const Settings *settings = &books_view(till->books)->ledger.settings;
    for (uint32_t i = 0; i < events->count; i++) {
        const GameEvent *event = &events->items[i];
        take_event(till, event, &input->seats[event->seat].purse);
    }
    for (uint8_t seat = 0; seat < till->choice.seat_count; seat++) {
        if (!input->paused) {
            serve_seat(till, seat, &input->seats[seat],
                       settings->values[SETTING_ABANDON_SECONDS] * TICKS_PER_SECOND);
        }
        if (till->ticks % REPORT_EVERY_TICKS == 0) {
            report_progress(till, seat);
        }
    }
}

void till_close(Till *till)
{
    till->closing = true;
    till->alarms->frozen = true;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        report_progress(till, seat);
    }
}
