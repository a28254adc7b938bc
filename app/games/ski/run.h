/* A slope's tick, phase by phase: loading, the countdown, and the run with its prizes and
 * points. */
#pragma once

#include "app/games/ski/slope.h"

/* For a demo, `input` may be NULL. */
void run_tick(Slope *slope, const SeatInput *input, SkiRecords *records, GameEvents *to_cabinet);

/* In place of a tick. A run that was under way comes back through a countdown. */
void run_pause(Slope *slope);
