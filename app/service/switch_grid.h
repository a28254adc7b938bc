/* A panel's switches as a table, each coloured by what a test has seen of it. */
#pragma once

#include "app/service/widgets.h"
#include "io_board/checks/switches.h"

/* A row for each seat of the mask, and one for the cabinet. `coins` has a count for each seat, or
 * is NULL. It cuts the rows off the top of `*area`, and leaves room for some findings. */
void switch_grid_draw(const SwitchWatch *watch, uint16_t seats, const uint32_t *coins,
                      const MenuPen *pen, Rect *area);
