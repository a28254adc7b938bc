/* A transport that now and then stops talking to a port that says nothing.
 *
 * A byte that reaches an Arduino Mega in its first second keeps it in its bootloader until the line
 * has been quiet for several seconds, so a host that kept asking would never let the firmware
 * start. No running IO board is kept waiting by this, since it speaks unasked. */
#pragma once

#include "common/link/transport.h"

/* Takes `inner` over. */
Transport *bootloader_guard_new(Transport *inner);

/* Call it before each use. `guard` must have come from bootloader_guard_new(). */
void bootloader_guard_set_time(Transport *guard, Micros now);
