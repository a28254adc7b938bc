/* For a dispenser that does not guard itself: limits the time for which the cabinet asks for
 * tickets and sees none counted. That time is kept in the books, so a restart does not renew it. */
#pragma once

#include "app/books/view.h"

/* One seat's. Zeroed, it has seen nothing. */
typedef struct BlindGuard {
    bool stops;           /* no ticket may be asked for */
    bool was_in_step;     /* in the last tick */
    bool was_interrupted; /* tickets were due when the cabinet last lost sight of the device */
    uint32_t count;
    Micros unsent;
    Micros sent;        /* what the books will have once they have carried out `last` */
    CommandNumber last; /* that changes the time in the books */
} BlindGuard;

/* What the last tick did at the seat. */
typedef struct BlindTick {
    uint8_t seat;
    Micros asked; /* for how long tickets were asked for */
    bool jammed;
    uint32_t count;  /* the device's, of tickets, which has been sent to the books */
    uint32_t booked; /* that count, as the books have it */
} BlindTick;

/* For each tick in which the books count from the device. */
void blind_guard_tick(BlindGuard *guard, BlindTick tick, const BooksView *books,
                      CommandList *commands);
