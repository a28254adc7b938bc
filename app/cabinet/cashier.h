/* Between the IO board and the books: it carries the board's counts to the books, and what the
 * books owe to the board. It keeps nothing that a crash could lose. */
#pragma once

#include "app/faults/alarms.h"
#include "common/base/random.h"
#include "io_board/drivers/reef/host.h"

/* How long a board may take to be found at the start before it counts as missing: long enough for
 * a search to give up on one silent port. */
#define BOARD_GRACE MILLISECONDS(4500)

/* Masks of seats. */
typedef struct CashierWishes {
    uint16_t accept;
    uint16_t pay;
    uint16_t lamps;
    IoControl test; /* takes the place of all that, if it asks for test mode */
} CashierWishes;

typedef struct Cashier {
    IoHost *io;
    Books *books;
    Random tokens;
    Micros grace_until;
    IoClaim claim;
    CounterReading told;   /* to the books, last; its token is 0 before the first */
    CommandNumber greeted; /* the first reading of that board in this run */
    Micros agreed_at;      /* when the board last showed just what the books were told */
    uint32_t first_stamp;
    IoControl control; /* the last that was sent */
    bool ready;        /* the board is in step with the books, and takes coins as wished */
} Cashier;

/* `seed` makes the tokens that mark a board as these books' own, so it must differ between real
 * cabinets. */
Cashier cashier_new(IoHost *io, Books *books, uint64_t seed, Micros now);

/* For every tick. It also raises and clears the faults of the board. */
void cashier_update(Cashier *cashier, const BooksView *view, CashierWishes wishes, Alarms *alarms,
                    Micros now);
