/* A transport that now and then stops talking to a port that says nothing.
 *
 * A byte that reaches an Arduino Mega in its first second keeps it in its bootloader until the line
 * has been quiet for several seconds, so a host that kept asking would never let the firmware
 * start. No running IO board is kept waiting by this, since it speaks unasked. */
#pragma once

#include "common/link/transport.h"

/* Takes `inner` over. */
Transport *hush_new(Transport *inner);

/* Call it before each use. `hush` must have come from hush_new(). */
void hush_set_time(Transport *hush, Micros now);
