/* The seats' dispensers together, on their one supply: what they pay, and what goes astray. */
#pragma once

#include "io_board/firmware/core/state.h"

/* For every millisecond: sets `motors` and the supply. `paying` is a mask of the seats that the
 * host lets pay now. */
void payout_tick(IoCore *core, uint16_t notch_lines, uint16_t paying);

/* An attendant has been to the seats of a mask. */
void payout_visit(IoCore *core, uint16_t seats);
