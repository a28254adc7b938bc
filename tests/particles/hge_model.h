/* HGE's particle step, in that engine's own terms. It shares no code with ours. */
#pragma once

#include "common/base/geometry.h"
#include "common/base/random.h"
#include "tests/particles/preset.h"

enum { HGE_LIMIT = 500 };
enum { X, Y, SIZE, SPIN, RED, GREEN, BLUE, ALPHA, TRAITS };

#define STEP (1.0 / 64)

typedef struct HgeParticle {
    double now[TRAITS];
    double rate[TRAITS]; /* of change, a second */
    double age, life, gravity, radial, tangential;
} HgeParticle;

typedef struct HgeModel {
    Preset preset;
    HgeParticle particles[HGE_LIMIT];
    size_t count;
    size_t born; /* in the last step */
    double residue;
    Vec2 at;
    Random random;
} HgeModel;

/* Moves the emitter to `to`, and takes one STEP. */
void model_step(HgeModel *model, Vec2 to);
