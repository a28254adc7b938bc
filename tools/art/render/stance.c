#include "tools/art/render/stance.h"

#include "common/base/geometry.h"
#include "common/base/memory.h"

/* recipes.cmake lists as many files as these tables have rows. */
static const Stance HIT[] = {
    {.phase = 0, .swing_scale = 1.3F, .curl = -0.35F, .squash = 0.12F},
    {.phase = PI, .swing_scale = 1, .curl = 0.15F, .squash = 0.04F},
};

static const Stance DEATH[] = {
    {.phase = 0, .swing_scale = 1.5F, .curl = -0.5F, .squash = 0.06F, .dazed = true},
    {.phase = PI,
     .swing_scale = 1.4F,
     .curl = 0.5F,
     .squash = 0.04F,
     .pallor = 0.15F,
     .dazed = true},
    {.phase = 0, .swing_scale = 0.8F, .curl = -0.3F, .pallor = 0.4F, .dazed = true},
    {.phase = PI, .swing_scale = 0.2F, .curl = 0.15F, .pallor = 0.65F, .dazed = true},
};

const char *action_name(Action action)
{
    static const char *const NAMES[ACTION_COUNT] = {"swim", "hit", "death"};
    return NAMES[action];
}

uint32_t action_frames(Action action, uint32_t swim_frames)
{
    const uint32_t counts[ACTION_COUNT] = {swim_frames, COUNT_OF(HIT), COUNT_OF(DEATH)};
    return counts[action];
}

Stance stance_of(Action action, uint32_t index, uint32_t swim_frames)
{
    if (action == ACTION_SWIM) {
        return (Stance){.phase = 2 * PI * (float)index / (float)swim_frames, .swing_scale = 1};
    }
    return action == ACTION_HIT ? HIT[index] : DEATH[index];
}
