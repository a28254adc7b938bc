/* Live particles, in a fixed pool. They decide nothing, and have a random stream of their own. One
 * system is one layer of the picture. Nothing allocates after particles_new(). */
#pragma once

#include "particles/lib/effect.h"

typedef struct Particles Particles;

/* Names an effect that is still emitting. One that has ended, or a zeroed handle, is ignored. */
typedef struct EffectHandle {
    uint32_t slot;
    uint32_t generation;
} EffectHandle;

typedef struct Firing {
    Pose pose;   /* the angle turns the whole effect, gravity too */
    float scale; /* of sizes, distances and speeds */
    Colour tint;
} Firing;

/* Unturned, at full size and untinted: change the fields that differ. */
static inline Firing fired_at(Vec2 at)
{
    return (Firing){.pose = {.at = at}, .scale = 1, .tint = WHITE};
}

/* Beyond either limit, new particles or effects are left out. */
Particles *particles_new(uint32_t particle_limit, uint32_t effect_limit, uint64_t seed);
void particles_free(Particles *particles);

/* Starts `effect`, which must outlast its particles; the first appear at the next step. */
EffectHandle particles_fire(Particles *particles, const Effect *effect, Firing firing);

/* Moves where the effect's next particles are born. */
void particles_move(Particles *particles, EffectHandle handle, Pose pose);

/* Ends the emission; the particles already born live on. */
void particles_stop(Particles *particles, EffectHandle handle);

void particles_step(Particles *particles, float seconds);

/* Oldest first, and within a burst in the order of the emitters. */
void particles_draw(const Particles *particles, DrawList *out);

uint32_t particles_alive(const Particles *particles);

/* Where one of those alive is, counting from the oldest. */
Vec2 particles_place(const Particles *particles, uint32_t index);
