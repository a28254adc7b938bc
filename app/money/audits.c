#include "app/money/audits.h"

/* Time for a ticket, and for its count to come from the board. */
enum { VISIT_MS = 500 };

static const Tally AUDIT_TALLIES[AUDIT_COUNT] = {
    [AUDIT_TICKETS_UNASKED] = TALLY_TICKETS_UNASKED,
    [AUDIT_TICKETS_ESTIMATED] = TALLY_TICKETS_ESTIMATED,
    [AUDIT_TICKETS_TEST] = TALLY_TICKETS_TEST,
    [AUDIT_COIN_METER_TESTS] = TALLY_COIN_METER_TESTS,
    [AUDIT_TICKET_METER_TESTS] = TALLY_TICKET_METER_TESTS,
    [AUDIT_PULSES_REFUSED] = TALLY_PULSES_REFUSED,
};

void account_book_audit(Account *account, AuditRise rise)
{
    account->tallies[AUDIT_TALLIES[rise.audit]] += rise.count;
}

void account_book_audits(Account *account, const uint32_t *before, const uint32_t *after)
{
    for (Audit audit = 0; audit < AUDIT_COUNT; audit++) {
        const int32_t lead = count_lead(after[audit], before[audit]);
        /* They go back to 0 when a board is given a firmware that has none. */
        if (lead > 0) {
            account_book_audit(account, (AuditRise){audit, (uint32_t)lead});
        }
    }
}

void account_run_blind(Account *account, uint32_t ms)
{
    if (account_is_blind(account)) {
        return;
    }
    account->blind_ms += ms;
    if (account_is_blind(account)) {
        const int64_t unbooked_ms = account->blind_ms - account->blind_booked_ms;
        account->tallies[TALLY_TICKETS_ESTIMATED] += unbooked_ms / BLIND_MS_A_TICKET;
    }
}

void account_visit(Account *account)
{
    if (account_is_blind(account)) {
        account->blind_ms = account->blind_booked_ms = BLIND_LIMIT_MS - VISIT_MS;
    }
}

void account_doubt_credits(Account *account)
{
    account->tallies[TALLY_CREDITS_UNSETTLED] += account_credits(account);
    account->part_coins = account->part_money = account->run_coins = 0;
}

int64_t account_coin_meter(const Account *account)
{
    return account->tallies[TALLY_COINS] - account->tallies[TALLY_COINS_UNMETERED] +
           account->tallies[TALLY_COIN_METER_TESTS];
}

int64_t account_ticket_meter(const Account *account)
{
    return account->tallies[TALLY_TICKETS_PAID] + account->tallies[TALLY_TICKET_METER_TESTS];
}
