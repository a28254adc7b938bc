/* The whole cabinet but for its window, within the test's own process. */
#pragma once

#include "app/cabinet/cabinet.h"
#include "tests/support/test.h"

typedef struct Stand {
    Options options;
    Fonts *fonts;
    Cabinet cabinet;
    Micros now;
    Error error; /* of the last tick that failed */
} Stand;

/* Simulated boards, with the data directory of that scratch name. On the `real_clock` every part
 * has its thread. Change the options, then open it. */
Stand *stand_new(const char *data, bool real_clock);
void stand_open(Stand *stand);
void stand_free(Stand *stand);

/* As cabinet_tick(). On the real clock it does not wait for the tick to be due. */
bool stand_try_tick(Stand *stand);

/* These fail the test if a tick does. */
void stand_run(Stand *stand, uint32_t ticks);
void stand_boot(Stand *stand);
