/* Gets an Arduino Mega out of its bootloader.
 *
 * Any byte that reaches the board in the second after a power-up or a reset keeps it there, until
 * the line has been quiet for 9 s. A running board speaks unasked, so whenever no frame comes, this
 * tells the bootloader to start the firmware, in its own protocol and at its own speed. */
#pragma once

#include "common/link/transport.h"

/* Takes `inner` over. What is written while it talks to the bootloader is dropped. */
Transport *bootloader_guard_new(Transport *inner);

/* Call it before each use, with a count of the whole frames that have come so far. `transport` must
 * have come from bootloader_guard_new(). */
void bootloader_guard_step(Transport *transport, Micros now, uint64_t frames);
