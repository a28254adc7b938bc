/* What a report says beside its figures, in the same words wherever it is shown. */
#pragma once

#include "app/books/accounts.h"
#include "common/i18n/words.h"

enum { REMARK_LIMIT = 5 };

typedef struct Remarks {
    Phrase items[REMARK_LIMIT];
    size_t count;
} Remarks;

/* Those that apply: on a wrong clock, other currencies, tickets with no value, tickets that are
 * booked apart, and held wins. */
Remarks remarks_on(const Translations *words, const Accounts *accounts);

/* That the clock was wrong; "" if the span is not touched by that. */
Phrase remark_undated(const Translations *words, const Undated *undated);
