/* One process's cabinet within a soak, and what outlives that process. */
#pragma once

#include "app/cabinet/cabinet.h"
#include "app/games/shared/decor.h"
#include "tools/soak/soak.h"

/* In memory that all of the soak's processes share. */
typedef struct Chronicle {
    SoakFigures figures;
    Random random;
    int64_t last_busy_hour;
    int64_t round_ticks; /* that have been played in this round */
    bool restarted;      /* in this round, as is the next */
    bool power_was_cut;
    SimTotals of_tests; /* coins and tickets that the books and the meters are not to count */
    Error problem;
} Chronicle;

typedef struct Venue {
    const SoakPlan *plan;
    Chronicle *chronicle;
    Options options;
    Fonts *fonts;
    Cabinet cabinet;
    Decor decor;
    DrawList *list;
    Micros born_at;
    int64_t ticks;
} Venue;

typedef bool (*VenueTest)(const Venue *venue);

/* Switches a cabinet on, and waits until it has booted. */
Venue *venue_open(const SoakPlan *plan, Chronicle *chronicle);

/* Stops it as a signal would. */
void venue_close(Venue *venue);

/* Ends the process, and with it the soak. Every function here does so for what goes wrong. */
_Noreturn void venue_fail(const Venue *venue, const char *format, ...) PRINTF_LIKE(2);

void venue_run(Venue *venue, int64_t ticks);

/* `what` completes "waited in vain for". */
void venue_await(Venue *venue, VenueTest test, const char *what);

/* For a table at rest: leaves out the time until `then`, if that is still to come. */
void venue_jump(Venue *venue, Micros then);

void venue_act(Venue *venue, SimAction action);

/* Bots take the first `count` seats, and any others let go of their buttons. */
void venue_seat_bots(Venue *venue, uint8_t count);

/* Whether nobody plays, every ticket is paid and booked, and no fault stands. */
bool venue_is_settled(const Venue *venue);

static inline uint32_t venue_pick(Venue *venue, uint32_t limit)
{
    return random_below(&venue->chronicle->random, limit);
}
