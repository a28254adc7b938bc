#include "particles/lib/system.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/random.h"

typedef struct Particle {
    const Emitter *emitter;
    Vec2 at;
    Vec2 velocity;
    Vec2 origin; /* of its emitter, at its birth */
    Vec2 gravity;
    float radial;
    float tangential;
    float age;
    float life;
    float size;
    float angle;
    float spin;
    uint8_t first_frame;
    Colour tint;
} Particle;

/* An effect that is emitting. */
typedef struct Source {
    const Effect *effect; /* NULL while the slot is free */
    uint32_t generation;
    Firing firing;
    Vec2 was_at;                      /* at the last step */
    double age;                       /* a float would stop counting within days */
    float owed[EFFECT_EMITTER_LIMIT]; /* the fraction of a particle that each emitter carries */
} Source;

struct Particles {
    Particle *pool;
    uint32_t alive;
    uint32_t limit;
    Source *sources;
    uint32_t source_limit;
    Random random;
};

Particles *particles_new(uint32_t particle_limit, uint32_t effect_limit, uint64_t seed)
{
    Particles *particles = memory_new(1, sizeof *particles);
    *particles = (Particles){.pool = memory_new(particle_limit, sizeof(Particle)),
                             .limit = particle_limit,
                             .sources = memory_new(effect_limit, sizeof(Source)),
                             .source_limit = effect_limit,
                             .random = random_seeded(seed, 0x5041)};
    return particles;
}

void particles_free(Particles *particles)
{
    if (particles) {
        free(particles->pool);
        free(particles->sources);
        free(particles);
    }
}

EffectHandle particles_fire(Particles *particles, const Effect *effect, Firing firing)
{
    for (uint32_t slot = 0; slot < particles->source_limit; slot++) {
        Source *source = &particles->sources[slot];
        if (!source->effect) {
            *source = (Source){.effect = effect,
                               .generation = source->generation + 1,
                               .firing = firing,
                               .was_at = firing.pose.at};
            return (EffectHandle){slot, source->generation};
        }
    }
    return (EffectHandle){0};
}

void particles_move(Particles *particles, EffectHandle handle, Pose pose)
{
    if (particles->sources[handle.slot].generation == handle.generation) {
        particles->sources[handle.slot].firing.pose = pose;
    }
}

void particles_stop(Particles *particles, EffectHandle handle)
{
    if (particles->sources[handle.slot].generation == handle.generation) {
        particles->sources[handle.slot].effect = NULL;
    }
}

static float pick(Random *random, Range range)
{
    return random_between(random, range.low, range.high);
}

static Vec2 pick_place(Random *random, const Emitter *emitter)
{
    Vec2 extent = emitter->extent;
    if (emitter->shape == SHAPE_RING) {
        float radius = sqrtf(random_between(random, extent.x * extent.x, extent.y * extent.y));
        return vec2_scale(vec2_from_angle(random_between(random, -PI, PI)), radius);
    }
    /* A point is a box of no size, and a line one of no height. */
    float x = random_between(random, -extent.x, extent.x) / 2;
    return (Vec2){x, random_between(random, -extent.y, extent.y) / 2};
}

static Particle give_birth(Random *random, const Source *source, const Emitter *emitter)
{
    const Firing *firing = &source->firing;
    Vec2 frame = vec2_scale(vec2_from_angle(firing->pose.angle), firing->scale);
    Vec2 place = pick_place(random, emitter);
    float heading = emitter->direction + (emitter->outward ? vec2_angle(place) : 0) +
                    random_between(random, -emitter->spread, emitter->spread) / 2;

    /* One draw a statement: C leaves the order within an initialiser open. */
    Particle born = {.emitter = emitter, .tint = firing->tint};
    born.origin = vec2_mix(source->was_at, firing->pose.at, random_between(random, 0, 1));
    born.at = vec2_add(born.origin, vec2_turn(place, frame));
    born.velocity =
        vec2_turn(vec2_scale(vec2_from_angle(heading), pick(random, emitter->speed)), frame);
    born.gravity = vec2_turn((Vec2){0, pick(random, emitter->gravity)}, frame);
    born.radial = pick(random, emitter->radial) * firing->scale;
    born.tangential = pick(random, emitter->tangential) * firing->scale;
    born.life = pick(random, emitter->life);
    born.size = pick(random, emitter->size) * firing->scale;
    born.angle = pick(random, emitter->angle) + (emitter->align ? 0 : firing->pose.angle);
    born.spin = pick(random, emitter->spin);
    born.first_frame = (uint8_t)random_u32(random);
    return born;
}

/* Emits what falls within the coming `seconds`, and frees the source if nothing comes after. */
static void emit(Particles *particles, Source *source, float seconds)
{
    bool more_to_come = false;
    for (uint32_t i = 0; i < source->effect->emitter_count; i++) {
        const Emitter *emitter = &source->effect->emitters[i];
        double from = source->age - emitter->delay;
        double to = source->age + seconds - emitter->delay;
        double flowing = fmin(to, emitter->duration) - fmax(from, 0);
        source->owed[i] += (float)(emitter->rate * fmax(flowing, 0));
        uint32_t count = (uint32_t)source->owed[i];
        source->owed[i] -= (float)count;
        count += from <= 0 && to > 0 ? emitter->burst : 0;
        for (; count > 0 && particles->alive < particles->limit; count--) {
            particles->pool[particles->alive++] = give_birth(&particles->random, source, emitter);
        }
        more_to_come = more_to_come || to <= 0 || (emitter->rate > 0 && to < emitter->duration);
    }
    source->age += seconds;
    source->was_at = source->firing.pose.at;
    if (!more_to_come) {
        source->effect = NULL;
    }
}

static void move(Particle *particle, float seconds)
{
    Vec2 pull = particle->gravity;
    Vec2 away = vec2_subtract(particle->at, particle->origin);
    if ((particle->radial != 0 || particle->tangential != 0) && vec2_length(away) > 1e-6F) {
        Vec2 outward = vec2_scale(away, 1 / vec2_length(away));
        pull = vec2_add(pull, vec2_turn((Vec2){particle->radial, particle->tangential}, outward));
    }
    particle->velocity = vec2_scale(vec2_add(particle->velocity, vec2_scale(pull, seconds)),
                                    1 / (1 + particle->emitter->drag * seconds));
    particle->at = vec2_add(particle->at, vec2_scale(particle->velocity, seconds));
}

void particles_step(Particles *particles, float seconds)
{
    /* Closing ranks keeps the order, so that particles never swap places in the picture. */
    uint32_t kept = 0;
    for (uint32_t i = 0; i < particles->alive; i++) {
        Particle particle = particles->pool[i];
        particle.age += seconds;
        if (particle.age < particle.life) {
            move(&particle, seconds);
            particles->pool[kept++] = particle;
        }
    }
    particles->alive = kept;
    for (uint32_t slot = 0; slot < particles->source_limit; slot++) {
        if (particles->sources[slot].effect) {
            emit(particles, &particles->sources[slot], seconds);
        }
    }
}

static uint8_t shade(const Curve *channel, float time, uint8_t tint)
{
    return (uint8_t)(curve_at(channel, time) * (float)tint / 255 + 0.5F);
}

static void draw_particle(const Particle *particle, DrawList *out)
{
    const Emitter *emitter = particle->emitter;
    float time = particle->age / particle->life;
    float size = particle->size * curve_at(&emitter->growth, time);
    Colour colour = {shade(&emitter->channels[0], time, particle->tint.red),
                     shade(&emitter->channels[1], time, particle->tint.green),
                     shade(&emitter->channels[2], time, particle->tint.blue), particle->tint.alpha};
    float frame = emitter->frame_rate > 0
                      ? (float)particle->first_frame + particle->age * emitter->frame_rate
                      : time * (float)emitter->sprite->frame_count;
    float angle = particle->angle + particle->spin * particle->age +
                  (emitter->align ? vec2_angle(particle->velocity) : 0);
    draw_frame(out, sprite_frame(emitter->sprite, (uint32_t)frame),
               (Placement){.at = particle->at,
                           .angle = angle,
                           .scale = {size, size},
                           .tint = colour_fade(colour, curve_at(&emitter->alpha, time)),
                           .blend = emitter->blend});
}

void particles_draw(const Particles *particles, DrawList *out)
{
    for (uint32_t i = 0; i < particles->alive; i++) {
        draw_particle(&particles->pool[i], out);
    }
}

uint32_t particles_alive(const Particles *particles)
{
    return particles->alive;
}
