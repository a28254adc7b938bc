#include "particles/lib/system.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/random.h"

/* So that a particle with no life still has a place on its curves. */
static const float LEAST_LIFE = 1e-6F;

enum { LEAD_TWIST, LEAD_GROWTH, LEAD_ALPHA, LEAD_RED, LEAD_COUNT = LEAD_RED + 3 };

typedef struct ParticleSource ParticleSource;

typedef struct Particle {
    const Emitter *emitter;
    ParticleSource *source; /* NULL unless its emitter is tethered or has a limit */
    Vec2 at;
    Vec2 velocity;
    Vec2 origin; /* of its emitter: at its birth, or now if it is tethered */
    Vec2 gravity;
    float radial;
    float tangential;
    float age;
    float life;
    float size;
    float angle;
    float spin;
    uint8_t first_frame;
    uint8_t leads[LEAD_COUNT]; /* its share of each curve's variation, in 255ths */
    Colour tint;
} Particle;

/* An effect that is emitting, or that particles still point to. */
struct ParticleSource {
    const Effect *effect; /* NULL while the slot is free */
    uint32_t generation;
    bool stopped;
    Firing firing;
    Vec2 was_at;                      /* at the last step */
    double age;                       /* a float would stop counting within days */
    float owed[EFFECT_EMITTER_LIMIT]; /* the fraction of a particle that each emitter carries */
    uint32_t followers[EFFECT_EMITTER_LIMIT]; /* each emitter's particles that point here */
};

struct Particles {
    Particle *pool;
    uint32_t alive;
    uint32_t limit;
    ParticleSource *sources;
    uint32_t source_limit;
    Random random;
};

Particles *particles_new(uint32_t particle_limit, uint32_t effect_limit, uint64_t seed)
{
    Particles *particles = memory_new(1, sizeof *particles);
    *particles = (Particles){.pool = memory_new(particle_limit, sizeof(Particle)),
                             .limit = particle_limit,
                             .sources = memory_new(effect_limit, sizeof(ParticleSource)),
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
        ParticleSource *source = &particles->sources[slot];
        if (!source->effect) {
            /* A new generation makes the handles of earlier effects in this slot do nothing. */
            *source = (ParticleSource){.effect = effect,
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

static void free_if_unfollowed(ParticleSource *source)
{
    for (size_t i = 0; i < EFFECT_EMITTER_LIMIT; i++) {
        if (source->followers[i] > 0) {
            return;
        }
    }
    source->effect = NULL;
}

void particles_stop(Particles *particles, EffectHandle handle)
{
    if (particles->sources[handle.slot].generation == handle.generation) {
        particles->sources[handle.slot].stopped = true;
        free_if_unfollowed(&particles->sources[handle.slot]);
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
        /* Even by area, and so not crowded towards the middle. */
        float radius = sqrtf(random_between(random, extent.x * extent.x, extent.y * extent.y));
        return vec2_scale(vec2_from_angle(random_between(random, -PI, PI)), radius);
    }
    /* A point is a box of no size, and a line one of no height. */
    float x = random_between(random, -extent.x, extent.x) / 2;
    return (Vec2){x, random_between(random, -extent.y, extent.y) / 2};
}

/* The way that the source has just come, in its own frame. */
static float trail_angle(const ParticleSource *source)
{
    Vec2 back = vec2_subtract(source->was_at, source->firing.pose.at);
    return vec2_angle(vec2_turn(back, vec2_from_angle(-source->firing.pose.angle)));
}

static bool varies(const Emitter *emitter)
{
    return emitter->twist_variation > 0 || emitter->growth_variation > 0 ||
           emitter->alpha_variation > 0 || emitter->colour_variation > 0;
}

static Particle spawn(Random *random, const ParticleSource *source, const Emitter *emitter)
{
    const Firing *firing = &source->firing;
    Vec2 frame = vec2_scale(vec2_from_angle(firing->pose.angle), firing->scale);
    Vec2 place = pick_place(random, emitter);
    float heading = emitter->direction + (emitter->outward ? vec2_angle(place) : 0) +
                    (emitter->relative ? trail_angle(source) : 0) +
                    random_between(random, -emitter->spread, emitter->spread) / 2;

    /* One draw a statement: C leaves the order within an initialiser open. */
    Particle born = {.emitter = emitter, .tint = firing->tint};
    /* Births are spread along the way that the source has just come, so a fast one leaves no
     * gaps. */
    born.origin = vec2_mix(source->was_at, firing->pose.at, random_between(random, 0, 1));
    born.at = vec2_add(born.origin, vec2_turn(place, frame));
    born.velocity =
        vec2_turn(vec2_scale(vec2_from_angle(heading), pick(random, emitter->speed)), frame);
    born.gravity = vec2_turn((Vec2){0, pick(random, emitter->gravity)}, frame);
    born.radial = pick(random, emitter->radial) * firing->scale;
    born.tangential = pick(random, emitter->tangential) * firing->scale;
    born.life = fmaxf(pick(random, emitter->life), LEAST_LIFE);
    born.size = pick(random, emitter->size) * firing->scale;
    born.angle = pick(random, emitter->angle) + (emitter->align ? 0 : firing->pose.angle);
    born.spin = pick(random, emitter->spin);
    born.first_frame = (uint8_t)random_u32(random);
    for (size_t i = 0; i < LEAD_COUNT && varies(emitter); i++) {
        born.leads[i] = (uint8_t)random_u32(random);
    }
    return born;
}

static void add_particles(Particles *particles, ParticleSource *source, uint32_t index,
                          uint32_t count)
{
    const Emitter *emitter = &source->effect->emitters[index];
    const uint32_t limit = emitter->limit > 0 ? emitter->limit : UINT32_MAX;
    for (; count > 0 && particles->alive < particles->limit && source->followers[index] < limit;
         count--) {
        Particle *born = &particles->pool[particles->alive++];
        *born = spawn(&particles->random, source, emitter);
        if (emitter->tethered || emitter->limit > 0) {
            born->source = source;
            source->followers[index]++;
        }
    }
}

/* Emits what falls within the coming `seconds`, and frees the source if nothing comes after. */
static void emit(Particles *particles, ParticleSource *source, float seconds)
{
    bool more_to_come = false;
    for (uint32_t i = 0; i < source->effect->emitter_count && !source->stopped; i++) {
        const Emitter *emitter = &source->effect->emitters[i];
        /* This step, in seconds since the emitter's own start. */
        double from = source->age - emitter->delay;
        double to = source->age + seconds - emitter->delay;
        double flowing = fmin(to, emitter->duration) - fmax(from, 0);
        source->owed[i] += (float)(emitter->rate * fmax(flowing, 0));
        uint32_t count = (uint32_t)source->owed[i];
        source->owed[i] -= (float)count;
        /* The burst comes in the step that holds that start. */
        count += from <= 0 && to > 0 ? emitter->burst : 0;
        add_particles(particles, source, i, count);
        more_to_come = more_to_come || to <= 0 || (emitter->rate > 0 && to < emitter->duration);
    }
    source->age += seconds;
    source->was_at = source->firing.pose.at;
    if (!more_to_come) {
        free_if_unfollowed(source);
    }
}

static void move(Particle *particle, float seconds)
{
    if (particle->source && particle->emitter->tethered) {
        particle->origin = particle->source->firing.pose.at;
    }
    Vec2 pull = particle->gravity;
    Vec2 away = vec2_subtract(particle->at, particle->origin);
    if ((particle->radial != 0 || particle->tangential != 0) && vec2_length(away) > 1e-6F) {
        Vec2 outward = vec2_scale(away, 1 / vec2_length(away));
        pull = vec2_add(pull, vec2_turn((Vec2){particle->radial, particle->tangential}, outward));
    }
    /* Dividing for the drag stays stable however long the step is. */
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
        } else if (particle.source) {
            particle.source->followers[particle.emitter - particle.source->effect->emitters]--;
        }
    }
    particles->alive = kept;
    for (uint32_t slot = 0; slot < particles->source_limit; slot++) {
        if (particles->sources[slot].effect) {
            emit(particles, &particles->sources[slot], seconds);
        }
    }
}

/* A particle with a head start covers the rest of the curve in its life. */
static float value_now(const Curve *curve, float time, uint8_t lead, float variation)
{
    return curve_at(curve, variation > 0 ? mix(variation * (float)lead / 255, 1, time) : time);
}

static uint8_t shade(const Particle *particle, size_t channel, float time, uint8_t tint)
{
    const Emitter *emitter = particle->emitter;
    float value = value_now(&emitter->channels[channel], time, particle->leads[LEAD_RED + channel],
                            emitter->colour_variation);
    return (uint8_t)(value * (float)tint / 255 + 0.5F);
}

static uint32_t frame_now(const Particle *particle, float time)
{
    const Emitter *emitter = particle->emitter;
    if (emitter->frame != ALL_FRAMES) {
        return emitter->frame;
    }
    return (uint32_t)(emitter->frame_rate > 0
                          ? (float)particle->first_frame + particle->age * emitter->frame_rate
                          : time * (float)emitter->sprite->frame_count);
}

static void draw_particle(const Particle *particle, DrawList *out)
{
    const Emitter *emitter = particle->emitter;
    const uint8_t *leads = particle->leads;
    float time = particle->age / particle->life;
    float size = particle->size *
                 value_now(&emitter->growth, time, leads[LEAD_GROWTH], emitter->growth_variation);
    float alpha = value_now(&emitter->alpha, time, leads[LEAD_ALPHA], emitter->alpha_variation);
    float twist = value_now(&emitter->twist, time, leads[LEAD_TWIST], emitter->twist_variation);
    Colour colour = {shade(particle, 0, time, particle->tint.red),
                     shade(particle, 1, time, particle->tint.green),
                     shade(particle, 2, time, particle->tint.blue), particle->tint.alpha};
    float angle = particle->angle + (particle->spin + twist) * particle->age +
                  (emitter->align ? vec2_angle(particle->velocity) : 0);
    draw_frame(out, sprite_frame(emitter->sprite, frame_now(particle, time)),
               (Placement){.at = particle->at,
                           .angle = angle,
                           .scale = {size, size},
                           .tint = colour_fade(colour, alpha),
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

Vec2 particles_place(const Particles *particles, uint32_t index)
{
    return particles->pool[index].at;
}
