/* The two chains of shift registers on port A: 74HC165s for the inputs and 74HC595s for the
 * outputs. docs/io-board.md gives every pin and bit. */
#pragma once

#include "io_board/protocol/messages.h"

/* Leaves the outputs disabled. */
void chains_start(void);

/* Samples every input at one instant. A bit is 1 where the line is pulled to ground. */
void chains_read(IoInputLines *closed);

/* Latches the outputs, and only then enables them. `supply` is the master enable. */
void chains_write(const IoOutputLines *outputs, bool supply);

/* Cuts the dispensers' supply, and leaves every driver to its pull-down. */
void chains_disable(void);
