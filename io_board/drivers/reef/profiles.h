/* Named parts, and the polarity and timing that each needs. docs/wiring.md has their wiring, and
 * the source of each figure. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The choices of each setting, up to a NULL. The first is "custom", which sets nothing. */
extern const char *const REEF_ACCEPTOR_NAMES[];
extern const char *const REEF_DISPENSER_NAMES[];
extern const char *const REEF_METER_NAMES[];

/* As Driver.apply_profile. */
uint64_t reef_profile_apply(size_t setting, uint32_t *values);
