/* The operator of a soak's table, who works the service menu by the panel's stick and buttons. The
 * cable must be sound, and no bot seated. */
#pragma once

#include "tools/soak/simulation.h"

void operator_open(Simulation *simulation);
void operator_close(Simulation *simulation);

/* For a setting that is a choice, or a number below `value` by no more than a few. */
void operator_set(Simulation *simulation, Setting setting, const char *value);

/* One job in the accounts or the logs, by chance. Games may be waiting. */
void operator_read_books(Simulation *simulation);

/* One of the tests, by chance. The table must be settled. */
void operator_run_test(Simulation *simulation);
