/* What goes wrong at a soak's table, by chance, and is put right some seconds later. */
#pragma once

#include "tools/soak/venue.h"

enum { MISHAP_KINDS = 11 };

/* Zeroed, all is well. */
typedef struct Mishaps {
    uint32_t ticks_left[MISHAP_KINDS];
    ScriptEvent mends[MISHAP_KINDS];
} Mishaps;

/* Before each tick. Mishaps of different kinds may overlap. */
void mishaps_tick(Mishaps *mishaps, Venue *venue);

void mishaps_mend_all(Mishaps *mishaps, Venue *venue);
