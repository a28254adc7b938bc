#include "tools/art/render/stance.h"

#include "common/base/geometry.h"
#include "common/base/memory.h"

/* recipes.cmake lists as many files as these tables have rows. */
static const Stance HIT[] = {
    {.phase = 0, .vigour = 1.3F, .cramp = -0.35F, .squash = 0.12F},
    {.phase = PI, .vigour = 1, .cramp = 0.15F, .squash = 0.04F},
};

static const Stance DEATH[] = {
    {.phase = 0, .vigour = 1.5F, .cramp = -0.5F, .squash = 0.06F, .dazed = true},
    {.phase = PI, .vigour = 1.4F, .cramp = 0.5F, .squash = 0.04F, .pallor = 0.15F, .dazed = true},
    {.phase = 0, .vigour = 0.8F, .cramp = -0.3F, .pallor = 0.4F, .dazed = true},
    {.phase = PI, .vigour = 0.2F, .cramp = 0.15F, .pallor = 0.65F, .dazed = true},
};

const char *act_name(Act act)
{
    static const char *const NAMES[ACT_COUNT] = {"swim", "hit", "death"};
    return NAMES[act];
}

uint32_t act_frames(Act act, uint32_t swim_frames)
{
    const uint32_t counts[ACT_COUNT] = {swim_frames, COUNT_OF(HIT), COUNT_OF(DEATH)};
    return counts[act];
}

Stance stance_of(Act act, uint32_t index, uint32_t swim_frames)
{
    if (act == ACT_SWIM) {
        return (Stance){.phase = 2 * PI * (float)index / (float)swim_frames, .vigour = 1};
    }
    return act == ACT_HIT ? HIT[index] : DEATH[index];
}
