#include "app/audio/limiter.h"

#include "common/base/geometry.h"

/* The share of the cut that is given back each step: a time constant of 170 ms, slow enough not to
 * flutter with the shots. */
static const float RELEASE = 0.02F;

static float cut_needed(const StereoStep *step)
{
    float peak = LIMITER_CEILING;
    for (int i = 0; i < LIMITER_STEP; i++) {
        peak = fmaxf(peak, fmaxf(fabsf(step->frames[i][0]), fabsf(step->frames[i][1])));
    }
    return 1 - LIMITER_CEILING / peak;
}

void limiter_run(Limiter *limiter, StereoStep *step)
{
    /* Both ends of the ramp are low enough for the held step, so all of it is. */
    float coming_cut = cut_needed(step);
    float released = limiter->cut < 1e-4F ? 0 : limiter->cut * (1 - RELEASE);
    float cut = fmaxf(released, fmaxf(limiter->held_cut, coming_cut));
    for (int i = 0; i < LIMITER_STEP; i++) {
        float gain = 1 - mix(limiter->cut, cut, (float)(i + 1) / LIMITER_STEP);
        for (int side = 0; side < 2; side++) {
            /* The two swap: the held step goes out, and the coming one is held. */
            float coming = step->frames[i][side];
            step->frames[i][side] = limiter->held.frames[i][side] * gain;
            limiter->held.frames[i][side] = coming;
        }
    }
    limiter->held_cut = coming_cut;
    limiter->cut = cut;
}
