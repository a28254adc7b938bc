/* One process's cabinet within a soak, and what outlives that process. */
#pragma once

#include "app/cabinet/cabinet.h"
#include "app/games/shared/decor.h"
#include "tools/soak/audit.h"
#include "tools/soak/plan.h"

/* In memory that all of the soak's processes share. */
typedef struct SoakState {
    SoakFigures figures;
    Random random;
    int64_t last_busy_hour;
    int64_t round_ticks; /* that have been played in this round */
    bool restarted;      /* in this round, as is the next */
    bool power_was_cut;
    Discrepancies known;
    Error problem;
} SoakState;

typedef struct Simulation {
    const SoakPlan *plan;
    SoakState *state;
    Options options;
    Fonts *fonts;
    Cabinet cabinet;
    Decor decor;
    DrawList *list;
    Micros born_at;
    int64_t ticks;
} Simulation;

typedef bool (*SimulationTest)(const Simulation *simulation);

/* Switches a cabinet on, and waits until it has booted. */
Simulation *simulation_open(const SoakPlan *plan, SoakState *state);

/* Stops it as a signal would. */
void simulation_close(Simulation *simulation);

/* Ends the process, and with it the soak. Every function here does so for what goes wrong. */
_Noreturn void simulation_fail(const Simulation *simulation, const char *format, ...)
    PRINTF_LIKE(2);

void simulation_run(Simulation *simulation, int64_t ticks);

/* `what` completes "waited in vain for". */
void simulation_await(Simulation *simulation, SimulationTest test, const char *what);

/* For a table at rest: leaves out the time until `then`, if that is still to come. */
void simulation_jump(Simulation *simulation, Micros then);

void simulation_act(Simulation *simulation, SimAction action);

/* Bots take the first `count` seats, and any others let go of their buttons. */
void simulation_seat_bots(Simulation *simulation, uint8_t count);

/* Whether nobody plays, every ticket is paid and booked, and no fault stands. */
bool simulation_is_settled(const Simulation *simulation);

static inline uint32_t simulation_pick(Simulation *simulation, uint32_t limit)
{
    return random_below(&simulation->state->random, limit);
}
