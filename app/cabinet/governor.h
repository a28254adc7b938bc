/* Decides, from the times that frames take, whether this PC needs low quality to hold 60 a second.
 * docs/drawing.md has the rule. It reads no clock: its time is the sum of the frames'. */
#pragma once

#include <stdbool.h>

#include "common/base/clock.h"

/* Zeroed, it is at full quality. */
typedef struct Governor {
    bool low;
    uint32_t steps_down; /* each doubles the wait before the next step up */
    Micros roomy_for;    /* at low quality: since the last second with little to spare */
    uint16_t history;    /* a bit for each of the last seconds that was slow, the newest lowest */

    /* Of the second under way. */
    Micros elapsed;
    uint32_t frames;
    uint32_t frames_over;
} Governor;

typedef struct FrameSample {
    Micros work;  /* without any wait */
    bool loading; /* the loader is competing for the processor, so the frame proves nothing */
    bool at_rest; /* nobody plays */
} FrameSample;

/* True if `low` has changed. */
bool governor_take(Governor *governor, FrameSample frame);
