#include "app/cabinet/cashier.h"

#include <string.h>

enum {
    /* No line can carry more pulses than this; see IO_PULSE_LEAST_MS. */
    COUNTS_A_SECOND = 50,
    COUNTS_AT_ONCE = 20,
    /* While the host was off, only a failed lockout lets coins in. */
    COUNTS_WHILE_OFF = 1000,
};

Cashier cashier_new(IoHost *io, Books *books, uint64_t seed, Micros now)
{
    return (Cashier){.io = io,
                     .books = books,
                     .tokens = random_seeded(seed, 0x70CE),
                     .grace_until = now + BOARD_GRACE};
}

static BooksKind kind_of(const IoReport *report)
{
    return report->link.identity.simulated ? BOOKS_SIMULATED : BOOKS_REAL;
}

static void watch_link(Cashier *cashier, const IoReport *report, Alarms *alarms, Micros now)
{
    if (report->present) {
        cashier->grace_until = now;
    }
    const bool mismatched = report->link.state == LINK_MISMATCHED;
    const char *problem = report->link.problem.text;
    alarms_set(alarms, FAULT_IO_PROTOCOL, NO_SEAT, mismatched, problem);
    alarms_set(alarms, FAULT_IO_MISSING, NO_SEAT,
               !report->present && !mismatched && now >= cashier->grace_until, problem);
}

static void watch_board(Cashier *cashier, const IoReport *report, Alarms *alarms)
{
    const IoHeartbeat *heartbeat = &report->heartbeat;
    alarms_set(alarms, FAULT_IO_MEMORY, NO_SEAT, heartbeat->memory_failed, report->port);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        alarms_set(alarms, FAULT_COIN_STUCK, seat, heartbeat->coin_stuck >> seat & 1, "");
        alarms_set(alarms, FAULT_TICKET_JAM, seat, heartbeat->jammed >> seat & 1, "");
    }
    if (cashier->first_stamp != 0 && cashier->first_stamp != heartbeat->first_stamp) {
        FaultNote note = fault_note(FAULT_IO_RESTARTED, NO_SEAT, "%s: %s", report->port,
                                    heartbeat->start == IO_START_WATCHDOG ? "by its watchdog"
                                    : heartbeat->start == IO_START_POWER  ? "after losing power"
                                                                          : "by a reset");
        alarms_notify(alarms, &note, false);
    }
    cashier->first_stamp = heartbeat->first_stamp;
}

/* A board that is not these books' own gets a new token before its counts are believed. So one that
 * has earned elsewhere, and comes back, is a stranger too. */
static bool is_ours(Cashier *cashier, const Ledger *ledger, uint32_t token)
{
    IoClaim *claim = &cashier->claim;
    uint32_t known = cashier->told.token != 0 ? cashier->told.token : ledger->token;
    if (token != 0 && (token == known || token == claim->new_token)) {
        *claim = (IoClaim){token, token};
        return true;
    }
    if (claim->old_token != token || claim->new_token == token) {
        *claim = (IoClaim){token, 0};
        while (claim->new_token == 0 || claim->new_token == token || claim->new_token == known) {
            claim->new_token = random_u32(&cashier->tokens);
        }
    }
    return false;
}

static void tell_books(Cashier *cashier, const IoReport *report, Micros now)
{
    const IoCounters *counters = &report->counters;
    const bool first = cashier->told.token != counters->token;
    if (!first && memcmp(&cashier->told.counts, &counters->counts, sizeof(IoCounts)) == 0) {
        cashier->agreed_at = now;
        return;
    }
    Micros possible = COUNTS_AT_ONCE + (now - cashier->agreed_at) / (SECONDS(1) / COUNTS_A_SECOND);
    CounterReading reading = {counters->counts, counters->token, kind_of(report),
                              first                   ? COUNTS_WHILE_OFF
                              : possible > UINT16_MAX ? UINT16_MAX
                                                      : (uint32_t)possible};
    CommandNumber number = books_submit(
        cashier->books, &(LedgerCommand){.kind = COMMAND_SEE_BOARD, .reading = reading});
    if (number != 0) {
        cashier->told = reading;
        cashier->agreed_at = now;
        cashier->greeted = first ? number : cashier->greeted;
    }
}

static IoControl control_for(const Ledger *ledger, const IoCounts *counts, CashierWishes wishes)
{
    IoControl control = {.token = ledger->token, .accept = wishes.accept, .lamps = wishes.lamps};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        int64_t owed = account_tickets_owed(&ledger->accounts[seat]);
        /* Paying moves tickets from one term to the other, so the target stays where it is. */
        control.ticket_targets[seat] = ledger->board.tickets[seat] + (uint32_t)owed;
        /* A count that has gone back would make the target look far off. */
        if (owed > 0 && io_count_lead(counts->tickets[seat], ledger->board.tickets[seat]) >= 0) {
            control.pay |= (uint16_t)(wishes.pay & 1U << seat);
        }
    }
    return control;
}

static bool suits_books(const IoReport *report, const Ledger *ledger, Alarms *alarms)
{
    bool suits = ledger->kind == BOOKS_UNMARKED || ledger->kind == kind_of(report);
    alarms_set(alarms, FAULT_IO_KIND, NO_SEAT, !suits,
               ledger->kind == BOOKS_REAL
                   ? "these are a real board's books, and this one is simulated"
                   : "these are a simulated board's books, and this one is real");
    return suits;
}

void cashier_update(Cashier *cashier, const BooksView *view, CashierWishes wishes, Alarms *alarms,
                    Micros now)
{
    const IoReport *report = io_host_report(cashier->io);
    const Ledger *ledger = &view->ledger;
    IoHostOutputs out = {0};
    cashier->ready = false;
    watch_link(cashier, report, alarms, now);
    if (report->present) {
        watch_board(cashier, report, alarms);
    }
    if (report->present && view->open && suits_books(report, ledger, alarms)) {
        out.has_settings = true;
        out.settings = settings_for_board(&ledger->settings);
        if (is_ours(cashier, ledger, report->counters.token)) {
            tell_books(cashier, report, now);
        }
        out.claim = cashier->claim;
        if (report->counters.token == cashier->told.token && cashier->greeted != 0 &&
            view->done >= cashier->greeted && report->settings_agree) {
            out.control = control_for(ledger, &report->counters.counts, wishes);
            cashier->ready = !report->heartbeat.test_mode &&
                             (report->heartbeat.accepting | report->heartbeat.coin_stuck) ==
                                 (wishes.accept | report->heartbeat.coin_stuck);
        }
    }
    out.control = wishes.test.test_mode ? wishes.test : out.control;
    cashier->control = out.control;
    io_host_set_outputs(cashier->io, &out);
}
