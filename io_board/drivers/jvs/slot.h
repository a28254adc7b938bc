/* Moves coins from a slot's count to the books, so that neither a lost reply nor a crash is in
 * doubt. docs/jvs.md has the reasoning.
 *
 * A count below JVS_MARK is of coins that no books have had. Before any is given to the books, the
 * count is raised to JVS_MARK plus the books' new total modulo JVS_MODULUS. Once they have
 * committed it, all is subtracted. So the next run can tell from the count and the books what is
 * still owed, and each change is too large to be taken for coins. */
#pragma once

#include <stdbool.h>

#include "common/base/clock.h"

/* A marked count, with 63 more coins, still fits the boards that keep only 8 bits. */
enum { JVS_MODULUS = 64, JVS_MARK = 128 };

typedef struct JvsSlotTerms {
    bool has_books;
    bool books_are_new; /* to this chain, so what it had counted is not theirs */
    uint32_t booked;
    bool testing;
    bool may_mark;
} JvsSlotTerms;

/* What has been learnt of the board that is there at present. */
typedef struct JvsSlotHabits {
    bool adds;
    bool cannot_add;
    bool subtracts;
    unsigned vain_changes; /* in a row */
} JvsSlotHabits;

/* Zeroed, it has not been read. */
typedef struct JvsSlot {
    bool seen;
    uint16_t count;
    Micros read_at;
    bool was_testing; /* at that reading */
    int change;       /* that was asked for since then */
    bool acknowledged;
    Micros retry_at;
    JvsSlotHabits habits;

    uint16_t inherited; /* the first count, which only the books can make sense of */
    bool has_books;
    uint32_t start; /* what they had at first */
    uint32_t held;  /* coins that a crash would double if the books had them yet */
    uint16_t spare; /* of the count, what is to go with no credit */

    uint32_t given;   /* coins for the books, in this run */
    uint32_t refused; /* counts that could not be believed */
    uint32_t tested;  /* coins of tests */
    bool cleared;     /* nothing is left of what it inherited and may not book */
} JvsSlot;

/* Takes a count that two replies have agreed on, both since the last change was asked for. */
void jvs_slot_read(JvsSlot *slot, uint16_t count, const JvsSlotTerms *terms, Micros now);

/* What to add to the count now, or 0. Anything else must be asked for, and only once. */
int jvs_slot_begin_change(JvsSlot *slot, const JvsSlotTerms *terms, Micros now);

/* Whether the board keeps ignoring changes. */
bool jvs_slot_is_stuck(const JvsSlot *slot);
