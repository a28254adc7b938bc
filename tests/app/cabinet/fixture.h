/* The whole cabinet but for its window, within the test's own process. */
#pragma once

#include "app/cabinet/cabinet.h"
#include "tests/support/test.h"

typedef struct CabinetFixture {
    Options options;
    Fonts *fonts;
    Cabinet cabinet;
    Micros now;
    Error error; /* of the last tick that failed */
} CabinetFixture;

/* Simulated boards, with the data directory of that scratch name. On the `real_clock` every part
 * has its thread. Change the options, then open it. */
CabinetFixture *fixture_new(const char *data, bool real_clock);
void fixture_open(CabinetFixture *fixture);
void fixture_free(CabinetFixture *fixture);

/* As cabinet_tick(). On the real clock it does not wait for the tick to be due. */
bool fixture_try_tick(CabinetFixture *fixture);

/* These fail the test if a tick does. */
void fixture_run(CabinetFixture *fixture, uint32_t ticks);
void fixture_boot(CabinetFixture *fixture);
