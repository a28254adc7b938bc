#include "tools/editors/particles/player.h"

enum { SEED = 1, CIRCLE_RADIUS = 180, CIRCLE_SECONDS = 3, LONGEST_SPAN = 20 };

static const double STEP = 1.0 / PLAYER_STEPS_A_SECOND;

void player_free(EffectPlayer *player)
{
    particles_free(player->particles);
    player->particles = NULL;
}

Vec2 player_place(const EffectPlayer *player)
{
    const float turn = (float)fmod(player->time / CIRCLE_SECONDS, 1) * 2 * PI;
    return vec2_add(player->home,
                    vec2_scale(vec2_from_angle(turn), player->circling ? CIRCLE_RADIUS : 0));
}

void player_step(EffectPlayer *player, double seconds)
{
    player->time += seconds;
    particles_move(player->particles, player->handle, (Pose){.at = player_place(player)});
    particles_step(player->particles, (float)seconds);
}

void player_seek(EffectPlayer *player, double seconds)
{
    /* It plays again from the start with a fixed seed, so that one time always gives one
     * picture. */
    player_free(player);
    player->time = 0;
    player->particles = particles_new(player->limit, 1, SEED);
    player->handle =
        particles_fire(player->particles, &player->effect, fired_at(player_place(player)));
    /* The half step stops at the nearest frame, whatever the rounding. */
    while (player->time + STEP / 2 < seconds) {
        player_step(player, STEP);
    }
}

static float span_of(const Effect *effect)
{
    float span = 0.25F;
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        const Emitter *emitter = &effect->emitters[i];
        const float last = emitter_last_birth(emitter);
        /* An endless emitter is steady once its first particles have died. Two more seconds show
         * that. */
        span = fmaxf(span, emitter->life.high + (isinf(last) ? emitter->delay + 2 : last));
    }
    return fminf(span + 2 * (float)STEP, LONGEST_SPAN);
}

static float greatest_radius(const Effect *effect)
{
    float radius = 0;
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        const Emitter *emitter = &effect->emitters[i];
        for (uint32_t k = 0; emitter->sprite && k < emitter->growth.count; k++) {
            const float side = fmaxf(emitter->sprite->width, emitter->sprite->height);
            radius = fmaxf(radius, side / 2 * emitter->size.high * emitter->growth.values[k]);
        }
    }
    return radius;
}

EffectStats effect_stats(const Effect *effect)
{
    EffectStats stats = {.span = span_of(effect)};
    EffectPlayer player = {*effect, .limit = DEMAND_LIMIT};
    player_seek(&player, 0);
    for (size_t column = 0; column < STATS_COLUMNS; column++) {
        uint32_t most = 0;
        while (player.time + STEP <= stats.span * (double)(column + 1) / STATS_COLUMNS) {
            player_step(&player, STEP);
            most = (uint32_t)fmax(most, particles_alive(player.particles));
        }
        const uint32_t alive = particles_alive(player.particles);
        for (uint32_t i = 0; i < alive; i++) {
            const Vec2 at = particles_place(player.particles, i);
            stats.least = (Vec2){fminf(stats.least.x, at.x), fminf(stats.least.y, at.y)};
            stats.most = (Vec2){fmaxf(stats.most.x, at.x), fmaxf(stats.most.y, at.y)};
        }
        stats.counts[column] = most > alive ? most : alive;
        stats.peak = (uint32_t)fmax(stats.peak, stats.counts[column]);
    }
    player_free(&player);
    /* The places were those of the particles' middles. */
    const float radius = greatest_radius(effect);
    stats.least = vec2_subtract(stats.least, (Vec2){radius, radius});
    stats.most = vec2_add(stats.most, (Vec2){radius, radius});
    return stats;
}
