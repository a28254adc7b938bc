/* Which faults stand now. Each is written to the log when it begins, and kept for the books. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "app/faults/fault.h"

/* More than can begin in one tick: a few at each seat, and the cabinet's own. */
enum { ALARM_NOTE_LIMIT = 64 };

/* Zeroed, it is ready. */
typedef struct Alarms {
    bool silent; /* write nothing to the log */
    bool frozen; /* keep the faults as they are: a stopped motor is no proof that a jam is gone */

    uint16_t places[FAULT_COUNT]; /* where each stands: a bit a seat, and one for the cabinet */
    bool seen[FAULT_COUNT];
    int64_t counts[FAULT_COUNT]; /* how often each has begun */
    FaultNote newest[FAULT_COUNT];
    uint32_t begun;        /* how many have, of every kind */
    Fault notice;          /* the last one */
    uint32_t notice_ticks; /* for which it is still to be shown */

    FaultNote unbooked[ALARM_NOTE_LIMIT]; /* for the books' log; whoever books them empties it */
    size_t unbooked_count;
} Alarms;

/* Says whether a fault stands, at `seat` or NO_SEAT. It may be said again on every tick. */
void alarms_set(Alarms *alarms, Fault fault, uint8_t seat, bool stands, const char *detail);

/* Tells of a FAULT_NOTICE, and keeps it for the books unless it came from them. */
void alarms_notify(Alarms *alarms, const FaultNote *note, bool from_books);

void alarms_tick(Alarms *alarms);

static inline bool alarms_stand_at(const Alarms *alarms, Fault fault, uint8_t seat)
{
    return alarms->places[fault] >> seat & 1;
}

/* A mask of the seats at which a fault stands that an attendant's visit may end. */
static inline uint16_t alarms_dispensers_to_visit(const Alarms *alarms)
{
    const uint16_t *places = alarms->places;
    return places[FAULT_TICKET_JAM] | places[FAULT_TICKETS_UNASKED] | places[FAULT_NOTCH_CHATTER];
}

/* The first fault that halts play, or FAULT_COUNT. */
Fault alarms_halting(const Alarms *alarms);

static inline bool alarms_halt_play(const Alarms *alarms)
{
    return alarms_halting(alarms) != FAULT_COUNT;
}
