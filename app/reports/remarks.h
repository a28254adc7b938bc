/* What a report says beside its figures, in the same words wherever it is shown. */
#pragma once

#include "app/books/accounts.h"
#include "common/i18n/words.h"

/* That the clock was wrong; "" if the span is not touched by that. */
Phrase remark_undated(const Translations *words, const Undated *undated);

/* The income in currencies other than the accounts' own; "" if there is none. */
Phrase remark_currencies(const Translations *words, const Accounts *accounts);

/* The tickets that are booked apart from the payout; "" if there are none. */
Phrase remark_tickets_apart(const Translations *words, const Accounts *accounts);

/* That some tickets were won before they had a value, or have none yet; "" if there are none. */
Phrase remark_ticket_value(const Translations *words, const Accounts *accounts);
