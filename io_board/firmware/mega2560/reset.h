/* Why the chip started, and the watchdog that restarts it. */
#pragma once

#include "io_board/protocol/messages.h"

/* Call it first. It leaves the watchdog at one second, for the start-up. */
IoStart reset_take_cause(void);

/* From now on, 32 ms without reset_feed_watchdog() cut the outputs and restart the chip. Call it
 * while interrupts are still off. */
void reset_arm_watchdog(void);
void reset_feed_watchdog(void);
