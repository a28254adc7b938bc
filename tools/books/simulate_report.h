/* What `simulate` prints, as a table and as JSON. */
#pragma once

#include <jansson.h>

#include "app/payout/pricing.h"

typedef struct SimulateReport {
    Buffer rows;
    Buffer notes; /* that follow the table */
    json_t *results;
    json_t *games;
} SimulateReport;

SimulateReport simulate_report_new(void);
void simulate_report_free(SimulateReport *report);

/* One kind of player, at the coins that it put in. */
void simulate_report_row(SimulateReport *report, const Pricing *pricing, const Sample *sample);

/* The mean of a game's samples, and whether its rate is one that was looked for. */
void simulate_report_game(SimulateReport *report, const Pricing *pricing, const Sample *samples,
                          size_t count, bool rate_is_new);

/* Prints it, and returns the exit status. */
int simulate_report_finish(const SimulateReport *report, const SimulationPlan *plan, bool json);
