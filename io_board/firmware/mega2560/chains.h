/* The wiring for up to ten seats, through chains of shift registers: 74HC165s for the inputs, and
 * 74HC595s for the outputs and for the buttons' lamps. */
#pragma once

#include "io_board/protocol/messages.h"

/* Leaves the outputs disabled. */
void chains_start(void);

/* Samples every input at one instant. A bit is 1 where the line is pulled to ground. */
void chains_read(IoInputLines *closed);

/* Latches the outputs, and only then enables them. */
void chains_write(const IoOutputLines *outputs);

void chains_light_buttons(const TableLights *lights);

/* Leaves every driver to its pull-down. */
void chains_disable(void);
