#include "app/money/command.h"

#include <inttypes.h>
#include <string.h>

CommandNumber commands_add(CommandList *list, const LedgerCommand *command)
{
    if (list->count == COMMAND_LIST_LIMIT) {
        return 0;
    }
    list->items[list->count++] = *command;
    return ++list->last;
}

static CommandResult read_counters(Ledger *ledger, const CounterReading *reading)
{
    const DeviceBook *book = ledger_device(ledger, reading->device);
    const Counts before = book->counts;
    const Counts *counts = &reading->counts;
    const bool was_restored = ledger->restored || book->restored;
    CommandResult result = {.new_identity = before.identity != counts->identity};
    result.has_note = result.is_notice = ledger_read_counters(ledger, reading, &result.note);
    /* A driver may forget what the books show that they have, so its cursor cannot wait either. */
    if (was_restored || result.new_identity || result.has_note || before.cursor != counts->cursor ||
        memcmp(before.taken, counts->taken, sizeof before.taken) != 0) {
        result.urgency = STORE_BEFORE_USE;
    } else if (memcmp(&before, counts, sizeof before) != 0) {
        /* Tickets and audits can wait: after a cut the device's counts tell of them again. */
        result.urgency = STORE_SOON;
    }
    return result;
}

/* For what the operator did, which the log keeps beside the faults. */
static CommandResult record(Fault what, uint8_t seat, int64_t number)
{
    return (CommandResult){STORE_BEFORE_USE, .has_note = true,
                           .note = fault_note(what, seat, "%" PRId64, number)};
}

/* No board can tell a dead coin line from an idle one. The people who try to play there can. */
static CommandResult try_in_vain(Ledger *ledger, uint8_t seat)
{
    const int64_t tries = ++ledger->accounts[seat].vain_tries;
    const bool is_due = tries % VAIN_TRIES_A_NOTICE == 0;
    return (CommandResult){STORE_SOON, .has_note = is_due, .is_notice = is_due,
                           .note =
                               fault_note(FAULT_COIN_SILENT, seat,
                                          "%" PRId64 " tries to play since its last coin", tries)};
}

CommandResult command_apply(const LedgerCommand *command, Ledger *ledger)
{
    const uint8_t seat = command->seat;
    switch (command->kind) {
    case COMMAND_READ_COUNTERS:
        return read_counters(ledger, &command->reading);
    case COMMAND_PLAY:
        ledger_play(ledger, seat, command->progress);
        return (CommandResult){.urgency =
                                   command->progress.is_urgent ? STORE_BEFORE_USE : STORE_SOON};
    case COMMAND_LOG_FAULT:
        return (CommandResult){STORE_SOON, .has_note = true, .note = command->note};
    case COMMAND_APPROVE_TICKETS:
        return record(RECORD_WIN_APPROVED, seat, ledger_approve_tickets(ledger, seat));
    case COMMAND_PAY_BY_HAND:
        return record(RECORD_PAID_BY_HAND, seat, ledger_pay_by_hand(ledger, seat));
    case COMMAND_CLOSE_PERIOD:
        return record(RECORD_PERIOD_CLOSED, NO_SEAT, ++ledger->periods);
    case COMMAND_SERVICE_CREDIT:
        ledger_give_service_credit(ledger, seat);
        break;
    case COMMAND_CLAIM:
        ledger_claim(ledger, seat);
        break;
    case COMMAND_BUY:
        ledger_buy(ledger, seat, command->shots);
        break;
    case COMMAND_COLLECT:
        ledger_collect(ledger, seat);
        break;
    case COMMAND_END_GAME:
        ledger_end_game(ledger, seat);
        break;
    case COMMAND_CHOOSE_GAME:
        ledger_choose_game(ledger, &command->choice);
        break;
    case COMMAND_BOOK_AUDIT:
        account_book_audit(&ledger->accounts[seat], command->rise);
        break;
    case COMMAND_RUN_BLIND:
        account_run_blind(&ledger->accounts[seat], command->blind_ms);
        break;
    case COMMAND_VISIT:
        account_visit(&ledger->accounts[seat]);
        return (CommandResult){STORE_BEFORE_USE, .has_note = true,
                               .note = {.fault = RECORD_VISIT, .seat = seat}};
    case COMMAND_DOUBT_CREDITS:
        account_doubt_credits(&ledger->accounts[seat]);
        break;
    case COMMAND_TRY_IN_VAIN:
        return try_in_vain(ledger, seat);
    case COMMAND_CHANGE_SETTINGS:
        ledger_change_settings(ledger, &command->settings);
        break;
    case COMMAND_CONFIRM_PRICE:
        ledger->price = PRICE_CHOSEN;
        return (CommandResult){STORE_BEFORE_USE, .has_note = true,
                               .note = {RECORD_PRICE_CONFIRMED, NO_SEAT, ""}};
    case COMMAND_START_REAL_BOOKS:
    case COMMAND_STORE:
        break;
    }
    return (CommandResult){.urgency = STORE_BEFORE_USE};
}
