/* Between the device that counts and the books: it carries the counts to the books, and what the
 * books owe to the dispensers. It keeps nothing that a crash could lose. */
#pragma once

#include "app/books/view.h"
#include "app/cabinet/devices.h"
#include "app/money/till.h"

/* Zeroed, it has read nothing. */
typedef struct IoSync {
    Counts sent;              /* to the books, last; its identity is 0 before the first */
    CommandNumber first_read; /* the first reading of those counters in this run */
    Micros agreed_at;         /* when the device last showed just what the books were sent */

    /* Of this tick. */
    bool suits;   /* the device is present, and of the kind that these books are for */
    bool in_step; /* the books count from it */
    Counts counts;
} IoSync;

/* After the devices have been polled. */
void io_sync_read(IoSync *sync, const Device *device, const BooksView *books, CommandList *commands,
                  Alarms *alarms, Micros now);

/* Adds what the till wants, and the dispensers' targets. It adds nothing unless it is in step,
 * since a coin or a ticket would then not be booked. */
void io_sync_fill_outputs(const IoSync *sync, const Ledger *ledger, TillOutputs wanted,
                          DeviceOutputs *outputs);
