#include "app/games/ski/looks.h"

#include <stdio.h>

enum { PARTICLE_LIMIT = 1600, EFFECT_LIMIT = 48, SHAKE_TICKS = 18, SHADE_TICKS = 20 };

typedef struct Scene {
    SkiLooks *table;
    SlopeLooks *looks;
    const Slope *slope;
    const Lane *lane;
    GameEvents *events;
} Scene;

static Firing firing_at(const Scene *scene, Vec2 at)
{
    const Lane *lane = scene->lane;
    return (Firing){{pose_place(lane->pose, vec2_scale(at, lane->scale)), lane->pose.angle},
                    lane->scale,
                    WHITE};
}

static void fire(const Scene *scene, const Effect *effect, Vec2 at, Colour tint)
{
    Firing firing = firing_at(scene, at);
    firing.tint = tint;
    const bool over_cards = effect == &scene->slope->design->art.firework;
    particles_fire(over_cards ? scene->table->fireworks : scene->table->particles, effect, firing);
}

/* A demo is silent under the music, but for its call to whoever is next. */
static void sound(const Scene *scene, SoundCue cue, float pitch)
{
    cue.pan = 0.7F * (scene->lane->pose.at.x / STAGE_CENTRE.x - 1);
    cue.pitch = pitch;
    if (!scene->slope->demo || lane_calls(scene->lane)) {
        game_events_add(scene->events, (GameEvent){.kind = GAME_SOUND, .cue = cue});
    }
}

static void call(const Scene *scene, const char *key)
{
    scene->looks->call = key;
    scene->looks->call_timer = scene->slope->demo ? 0 : CALL_TICKS;
}

static void show_prize(const Scene *scene, Prize prize)
{
    SlopeLooks *looks = scene->looks;
    const SkiSounds *sounds = &scene->slope->design->sounds;
    /* Those that are still on show make room. */
    for (Flight *flight = looks->flights; flight < looks->flights + PRIZE_FLIGHTS; flight++) {
        flight->timer = flight->timer < PRIZE_FLYING_TICKS ? flight->timer : PRIZE_FLYING_TICKS;
    }
    looks->flights[looks->flight_count++ % PRIZE_FLIGHTS] =
        (Flight){prize, ski_x(descent_x(&scene->slope->descent)), PRIZE_TICKS};
    sound(scene, prize == PRIZE_NOTHING ? sounds->empty : sounds->gift,
          prize < PRIZE_OUTFIT ? 1 : 1.26F);
    if (prize == PRIZE_OUTFIT && scene->slope->bag[prize] == OUTFIT_PIECES) {
        call(scene, "ski.new_outfit");
    }
}

/* The sky as it will be, if the game ends now. */
static void foresee_sky(const Scene *scene, const Sky *sky)
{
    SlopeLooks *looks = scene->looks;
    const uint32_t count = slope_fireworks(scene->slope);
    char name[8];
    snprintf(name, sizeof name, "P%u", scene->slope->seat + 1U);
    looks->sky = *sky;
    looks->own_stars = (uint8_t)(count < SKY_STARS ? count : SKY_STARS);
    for (uint8_t kind = 0; kind < FIREWORK_KINDS; kind++) {
        for (uint8_t i = 0; i < scene->slope->bag[PRIZE_FIREWORK + kind]; i++) {
            sky_add(&looks->sky, kind, name);
        }
    }
}

static void show_phase(const Scene *scene, Phase phase, const Sky *sky)
{
    const SkiDesign *design = scene->slope->design;
    if (phase == PHASE_RUNNING) {
        sound(scene, design->sounds.go, 1);
        call(scene, "ski.go");
    } else if (phase == PHASE_CLEARED) {
        sound(scene, design->sounds.cleared, 1);
        fire(scene, &design->art.confetti, (Vec2){0, SKIER_Y - 60}, WHITE);
        foresee_sky(scene, sky);
    }
}

static void show_news(const Scene *scene, News news, const Sky *sky)
{
    static const char *const passes[] = {"ski.passed", "ski.overtook", "ski.record"};
    const SkiArt *art = &scene->slope->design->art;
    const SkiSounds *sounds = &scene->slope->design->sounds;
    const Vec2 ahead = {ski_x(news.value ? RIGHT_LANE_X : LEFT_LANE_X), SKIER_Y - 56};
    switch (news.kind) {
    case NEWS_LEVEL:
        scene->looks->track_count = scene->looks->call_timer = 0;
        break;
    case NEWS_PHASE:
        show_phase(scene, (Phase)news.value, sky);
        break;
    case NEWS_COUNT:
    case NEWS_CHOICE:
        sound(scene, news.kind == NEWS_COUNT ? sounds->count : sounds->choose, 1);
        break;
    case NEWS_TURN:
        sound(scene, sounds->turn, news.value ? 1.1F : 0.95F);
        break;
    case NEWS_GIFT:
        fire(scene, &art->opening, ahead, WHITE);
        break;
    case NEWS_PRIZE:
        show_prize(scene, (Prize)news.value);
        break;
    case NEWS_USED:
        if (news.value >= PRIZE_SMOKE) {
            sound(scene, news.value == PRIZE_REVIVE ? sounds->revive : sounds->turn, 1);
        }
        break;
    case NEWS_ROCKET:
        sound(scene, sounds->rocket, 1);
        call(scene, "ski.rocket");
        break;
    case NEWS_SMASH:
    case NEWS_CRASH:
        fire(scene, &art->rubble, ahead, WHITE);
        sound(scene, news.kind == NEWS_CRASH ? sounds->crash : sounds->smash, 1);
        scene->looks->shake = news.kind == NEWS_CRASH ? SHAKE_TICKS : SHAKE_TICKS / 3;
        if (news.kind == NEWS_CRASH) {
            fire(scene, &art->tumble, (Vec2){ahead.x, SKIER_Y}, WHITE);
        }
        break;
    case NEWS_PASS:
        fire(scene, &art->confetti, (Vec2){0, SKIER_Y - 60}, WHITE);
        sound(scene, sounds->pass, 1);
        call(scene, passes[news.value]);
        break;
    case NEWS_CLOUDED:
        sound(scene, sounds->smoke, 1);
        call(scene, "ski.smoked");
        break;
    case NEWS_FAREWELL:
        sound(scene, sounds->over, 1);
        foresee_sky(scene, sky);
        break;
    default:
        break;
    }
}

/* Keeps an effect going at the skier for as long as it is `wanted`. */
static void trail(const Scene *scene, EffectHandle *handle, const Effect *effect, bool wanted)
{
    Particles *particles = scene->table->particles;
    const Firing firing =
        firing_at(scene, (Vec2){ski_x(descent_x(&scene->slope->descent)), SKIER_Y + 30});
    if (wanted && handle->generation == 0) {
        *handle = particles_fire(particles, effect, firing);
    } else if (wanted) {
        particles_move(particles, *handle, firing.pose);
    } else {
        particles_stop(particles, *handle);
        *handle = (EffectHandle){0};
    }
}

static void send_up_stars(const Scene *scene)
{
    const Slope *slope = scene->slope;
    const SlopeLooks *looks = scene->looks;
    const bool showing = slope->phase == PHASE_CLEARED ||
                         (slope->phase == PHASE_OVER && slope->aftermath == AFTER_PARTING);
    for (uint32_t rank = 0; showing && !slope->demo && rank < looks->own_stars; rank++) {
        const uint32_t index = (rank + looks->sky.next + SKY_STARS - looks->own_stars) % SKY_STARS;
        if (slope->age == ski_star_tick(rank, looks->own_stars)) {
            fire(scene, &slope->design->art.firework,
                 vec2_add(ski_star_place(index), (Vec2){0, CARD_Y}),
                 ski_star_colour(looks->sky.stars[index].kind));
            sound(scene, slope->design->sounds.firework, 0.85F + 0.1F * (float)(index % 4));
        }
    }
}

static void follow_slope(const Scene *scene, const Sky *sky)
{
    SlopeLooks *looks = scene->looks;
    const Slope *slope = scene->slope;
    const Descent *descent = &slope->descent;
    const bool running = slope->phase == PHASE_RUNNING;
    looks->call_timer -= looks->call_timer > 0;
    looks->shake -= looks->shake > 0;
    for (Flight *flight = looks->flights; flight < looks->flights + PRIZE_FLIGHTS; flight++) {
        flight->timer -= flight->timer > 0;
    }
    for (uint32_t i = 0; i < slope->news.count; i++) {
        show_news(scene, slope->news.items[i], sky);
    }
    if (slope->phase == PHASE_OVER && slope->aftermath == AFTER_PARTING) {
        looks->sky = *sky;
    }
    if (running || slope->phase == PHASE_CLEARED) {
        looks->track[looks->track_count++ % TRACK_TICKS] =
            (TrackPoint){ski_x(descent_x(descent)), descent->travelled};
    }
    trail(scene, &looks->spray, &slope->design->art.spray,
          running && descent->rocket == 0 && !scene->table->input.low_quality);
    trail(scene, &looks->flame, &slope->design->art.flame, running && descent->rocket > 0);
    send_up_stars(scene);
    if (lane_calls(scene->lane)) {
        sound(scene, slope->design->sounds.pass, 1);
    }
}

static void shade_demos(SkiLooks *looks, const Race *race)
{
    bool played = false;
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        played |= !race->slopes[i].demo;
    }
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        const float way = played && race->slopes[i].demo ? 1 : -1;
        looks->slopes[i].shade = clamp(looks->slopes[i].shade + way / SHADE_TICKS, 0, 1);
    }
}

void ski_looks_init(SkiLooks *looks, const Race *race, const GameSetup *setup)
{
    *looks = (SkiLooks){setup->fonts, setup->words, .burning = setup->load > 0};
    looks->particles = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed);
    looks->fireworks = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed + 1);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        ski_display_tick(&looks->slopes[i].display, &race->slopes[i].news);
        ski_cut_tiles(&looks->slopes[i], &race->slopes[i]);
    }
}

void ski_looks_free(SkiLooks *looks)
{
    particles_free(looks->particles);
    particles_free(looks->fireworks);
}

void ski_looks_tick(SkiLooks *looks, const Race *race, const TickInput *input, GameEvents *events)
{
    looks->input = *input;
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        ski_display_tick(&looks->slopes[i].display, &race->slopes[i].news);
    }
    if (input->paused) {
        return;
    }
    if (looks->tick++ == 0) {
        game_events_add(
            events, (GameEvent){.kind = GAME_MUSIC, .cue = race->slopes[0].design->sounds.music});
    }
    shade_demos(looks, race);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        follow_slope(
            &(Scene){looks, &looks->slopes[i], &race->slopes[i], &race->lanes.items[i], events},
            &race->honours.sky);
        ski_cut_tiles(&looks->slopes[i], &race->slopes[i]);
    }
    particles_step(looks->particles, 1.0F / TICKS_PER_SECOND);
    particles_step(looks->fireworks, 1.0F / TICKS_PER_SECOND);
}
