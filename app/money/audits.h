/* The books' rules for what is neither takings nor payout: tests, tickets that nobody asked for,
 * and a dispenser that runs blind. None of them changes what a seat is owed. */
#pragma once

#include "app/money/ledger.h"

/* For a dispenser that does not guard itself: the most that its motor may run with no ticket
 * counted. That is 20 tickets, at the usual ten a second. */
enum { BLIND_LIMIT_MS = 2000, BLIND_MS_A_TICKET = 100 };

/* So many more of an audit, from a device that keeps no lasting count of it. */
typedef struct AuditRise {
    Audit audit;
    uint32_t count;
} AuditRise;

void account_book_audit(Account *account, AuditRise rise);

/* Books what a device's AUDIT_COUNT counts for the seat have risen by. */
void account_book_audits(Account *account, const uint32_t *before, const uint32_t *after);

/* At the limit, it books the tickets that may have come out. */
void account_run_blind(Account *account, uint32_t ms);

/* An attendant has seen to the dispenser, which gets time for a few tickets. */
void account_visit(Account *account);

/* The coin line has chattered, so the seat's credits go to the operator to settle. */
void account_doubt_credits(Account *account);

/* What the seat's meters have risen by since these books began. */
int64_t account_coin_meter(const Account *account);
int64_t account_ticket_meter(const Account *account);

static inline bool account_is_blind(const Account *account)
{
    return account->blind_ms >= BLIND_LIMIT_MS;
}
