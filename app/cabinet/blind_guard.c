#include "app/cabinet/blind_guard.h"

static const Micros SEND_EVERY = MILLISECONDS(200);
static const Micros LIMIT = MILLISECONDS(BLIND_LIMIT_MS);

/* When the cabinet or its cable fails, a motor runs on for the second in which outputs lapse. */
static const Micros RUN_ON = SECONDS(1);

/* A jammed motor tries for half a second in every three. */
enum { JAMMED_PARTS = 6 };

void blind_guard_tick(BlindGuard *guard, BlindTick tick, const BooksView *books,
                      CommandList *commands)
{
    const Account *account = &books->ledger.accounts[tick.seat];
    if (!guard->was_in_step) {
        guard->was_in_step = true;
        guard->was_interrupted = account_tickets_due(account) > 0;
    }
    if (tick.count != guard->count) {
        /* The books clear their time when they read this count. */
        *guard = (BlindGuard){.was_in_step = true,
                              .was_interrupted = guard->was_interrupted,
                              .count = tick.count,
                              .last = tick.count == tick.booked ? 0 : commands->last};
    }
    if (books->done >= guard->last) {
        guard->sent = MILLISECONDS(account->blind_ms);
    }
    guard->unsent += tick.jammed ? tick.asked / JAMMED_PARTS : tick.asked;
    if (guard->was_interrupted && guard->sent < LIMIT) {
        guard->unsent += RUN_ON + SEND_EVERY;
    }
    guard->was_interrupted = false;
    guard->stops = guard->sent + guard->unsent >= LIMIT;
    if (guard->unsent < SEND_EVERY && !(guard->stops && guard->unsent > 0)) {
        return;
    }
    const Micros whole_ms = (guard->unsent + MILLISECONDS(1) - 1) / MILLISECONDS(1);
    const CommandNumber number = commands_add(
        commands, &(LedgerCommand){COMMAND_RUN_BLIND, tick.seat, .blind_ms = (uint32_t)whole_ms});
    if (number != 0) {
        guard->last = number;
        guard->sent += MILLISECONDS(whole_ms);
        guard->unsent = 0;
    }
}
