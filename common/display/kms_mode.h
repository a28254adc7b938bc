/* Which of a monitor's modes suits the stage. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <xf86drmMode.h>

#include "common/base/clock.h"

/* Whether `mode` is the better. First comes a progressive one of about 50 Hz or more, then 1080p,
 * then the monitor's own choice, then the larger, and then the nearer to 60 Hz. */
bool kms_mode_is_better(const drmModeModeInfo *mode, const drmModeModeInfo *other);

/* NULL if `count` is 0. */
const drmModeModeInfo *kms_mode_choose(const drmModeModeInfo *modes, size_t count);

/* From one refresh to the next, rounded up; 0 for a zeroed mode. */
Micros kms_mode_refresh(const drmModeModeInfo *mode);
