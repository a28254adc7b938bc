/* Finds the best-paying way of playing that never looks at the screen. */
#pragma once

#include "app/payout/simulation.h"

/* As simulation_play(), for the best way that it finds in place of the plan's own. */
bool blind_search(const SimulationPlan *plan, Sample *sample, Error *error);

/* How many minutes of play its watcher will be told of. */
uint32_t blind_search_minutes(const SimulationPlan *plan);
