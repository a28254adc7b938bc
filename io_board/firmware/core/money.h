/* The seats' money lines: what counts on them, and which of them cannot be trusted. */
#pragma once

#include "io_board/firmware/core/state.h"

/* For every millisecond. Returns a mask of the seats that must be retained. */
uint16_t money_tick(IoCore *core, const IoInputLines *lines);

/* Switches the acceptors of a mask of seats on, but for those that could not count a coin. */
void money_accept(IoCore *core, uint16_t seats, IoOutputLines *on);

/* Before the settings change. Turning a line's sense round makes an edge that no coin made. */
void money_spoil_turned_lines(IoCore *core, const IoInputLines *inverted);
