/* Months of a cabinet's life, on simulated boards and the virtual clock. They pass in rounds: the
 * operator sets a game, bots play it through mishaps, the table comes to rest and is audited, and
 * the clock jumps to the next. docs/reliability.md has the method. */
#pragma once

#include "tools/soak/plan.h"

/* False if the books fail an audit, or the cabinet dies or is stuck. What the figures must come to
 * is for verdict.h to say. The caller must have no threads, since each life is a fork. */
bool soak_run(const SoakPlan *plan, SoakFigures *figures, Error *error);
