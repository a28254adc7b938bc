#include "tools/editors/particles/player.h"

enum { SEED = 1, CIRCLE_RADIUS = 180, CIRCLE_SECONDS = 3, LONGEST_SPAN = 20 };

static const double STEP = 1.0 / PLAYER_STEPS_A_SECOND;

void player_free(Player *player)
{
    particles_free(player->particles);
    player->particles = NULL;
}

Vec2 player_place(const Player *player)
{
    const float turn = (float)fmod(player->time / CIRCLE_SECONDS, 1) * 2 * PI;
    return vec2_add(player->home,
                    vec2_scale(vec2_from_angle(turn), player->circling ? CIRCLE_RADIUS : 0));
}

void player_step(Player *player, double seconds)
{
    player->time += seconds;
    particles_move(player->particles, player->handle, (Pose){.at = player_place(player)});
    particles_step(player->particles, (float)seconds);
}

void player_wind(Player *player, double seconds)
{
    player_free(player);
    player->time = 0;
    player->particles = particles_new(player->limit, 1, SEED);
    player->handle =
        particles_fire(player->particles, &player->effect, fired_at(player_place(player)));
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

Survey survey_effect(const Effect *effect)
{
    Survey survey = {.span = span_of(effect)};
    Player player = {*effect, .limit = DEMAND_LIMIT};
    player_wind(&player, 0);
    for (size_t column = 0; column < SURVEY_COLUMNS; column++) {
        uint32_t most = 0;
        while (player.time + STEP <= survey.span * (double)(column + 1) / SURVEY_COLUMNS) {
            player_step(&player, STEP);
            most = (uint32_t)fmax(most, particles_alive(player.particles));
        }
        const uint32_t alive = particles_alive(player.particles);
        for (uint32_t i = 0; i < alive; i++) {
            const Vec2 at = particles_place(player.particles, i);
            survey.least = (Vec2){fminf(survey.least.x, at.x), fminf(survey.least.y, at.y)};
            survey.most = (Vec2){fmaxf(survey.most.x, at.x), fmaxf(survey.most.y, at.y)};
        }
        survey.counts[column] = most > alive ? most : alive;
        survey.peak = (uint32_t)fmax(survey.peak, survey.counts[column]);
    }
    player_free(&player);
    const float radius = greatest_radius(effect);
    survey.least = vec2_subtract(survey.least, (Vec2){radius, radius});
    survey.most = vec2_add(survey.most, (Vec2){radius, radius});
    return survey;
}
