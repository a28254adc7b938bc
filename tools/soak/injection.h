/* What goes wrong at a soak's table, by chance, and is put right some seconds later. */
#pragma once

#include "tools/soak/simulation.h"

enum { INJECTED_KINDS = 11 };

/* Zeroed, all is well. */
typedef struct Injection {
    uint32_t ticks_left[INJECTED_KINDS];
    ScriptEvent mends[INJECTED_KINDS];

    /* Only one part is broken at a time, since the board is made to outlive any single fault. */
    uint32_t part_ticks_left;
    uint8_t part_seat;
    const struct BrokenPart *part;
} Injection;

/* Before each tick. Faults of different kinds may overlap. */
void injection_tick(Injection *injection, Simulation *simulation);

void injection_mend_all(Injection *injection, Simulation *simulation);

/* An attendant mends and restarts every dispenser. */
void injection_visit_all(Simulation *simulation);
