/* Between one device that counts and the books: it carries the counts to the books, and what the
 * books owe to the dispensers. It keeps nothing that a crash could lose. */
#pragma once

#include "app/cabinet/blind_guard.h"
#include "app/cabinet/seat_faults.h"
#include "app/cabinet/wiring.h"
#include "app/money/till.h"

/* Zeroed, it has read nothing. */
typedef struct IoSync {
    Counts sent;              /* to the books, last; its identity is 0 before the first */
    CommandNumber first_read; /* the first reading of those counters in this run */
    Micros agreed_at;         /* when the device last showed just what the books were sent */
    Wiring wiring;
    SeatFaults faults;
    BlindGuard guards[SEAT_LIMIT];
    Micros read_at;
    uint16_t paying; /* a mask of where tickets have been asked for since then */
    Micros visit_until[SEAT_LIMIT];

    /* Of this tick. */
    bool suits;   /* the device is present, and may be given these books' settings */
    bool in_step; /* the books count from it */
    Counts counts;
} IoSync;

/* After the devices have been polled. `kind` is of the books that the device is fit for. */
void io_sync_read(IoSync *sync, const Device *device, BooksKind kind, const BooksView *books,
                  CommandList *commands, Alarms *alarms, Micros now);

/* An attendant has seen to the dispensers of a mask, so those that were stopped may try again. */
void io_sync_visit(IoSync *sync, uint16_t seats);

/* Adds what the till wants, and the dispensers' targets. It adds nothing unless it is in step,
 * since a coin or a ticket would then not be booked. */
void io_sync_fill_outputs(IoSync *sync, const Device *device, const Ledger *ledger,
                          TillOutputs wanted, DeviceOutputs *outputs);
