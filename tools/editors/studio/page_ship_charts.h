/* The charts of the page Ship, in which the project's bars stand beside the base's. */
#pragma once

#include "common/ui/ui.h"
#include "tools/editors/studio/ship/balance.h"

/* Each has its title and its legend. `base` may be NULL. */
void ship_chart_payout(Ui *ui, Rect area, const Balance *project, const Balance *base);
void ship_chart_seats(Ui *ui, Rect area, const Balance *project, const Balance *base);
