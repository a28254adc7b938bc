/* Plays the rows of `simulate` side by side, each on a thread, and shows how far they have come. */
#pragma once

#include "app/payout/simulation.h"

/* Every skill plays alone, and then at a full table, where it may win at another rate. */
enum { ROW_COUNT = 2 * SKILL_COUNT };

/* Fills a sample for each plan, and searches for the way of a no-aim one. The caller frees all of
 * the samples, whatever the result. */
bool simulate_rows(const SimulationPlan *plans, size_t count, Sample *samples, Error *error);
