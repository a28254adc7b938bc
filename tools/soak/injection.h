/* What goes wrong at a soak's table, by chance, and is put right some seconds later. */
#pragma once

#include "tools/soak/simulation.h"

enum { INJECTED_KINDS = 11 };

/* Zeroed, all is well. */
typedef struct Injection {
    uint32_t ticks_left[INJECTED_KINDS];
    ScriptEvent mends[INJECTED_KINDS];
} Injection;

/* Before each tick. Faults of different kinds may overlap. */
void injection_tick(Injection *injection, Simulation *simulation);

void injection_mend_all(Injection *injection, Simulation *simulation);
