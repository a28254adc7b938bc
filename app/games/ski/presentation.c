#include "app/games/ski/presentation.h"

#include <stdio.h>

enum { PARTICLE_LIMIT = 1600, EFFECT_LIMIT = 48, SHAKE_TICKS = 18, SHADE_TICKS = 20 };

typedef struct Scene {
    SkiPresentation *table;
    SlopePresentation *presentation;
    const Slope *slope;
    const Lane *lane;
    GameEvents *to_cabinet;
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
    const bool over_cards = effect == &scene->slope->rules->art.firework;
    particles_fire(over_cards ? scene->table->fireworks : scene->table->particles, effect, firing);
}

/* A demo is silent under the music, but for its call to whoever is next. */
static void sound(const Scene *scene, SoundCue cue, float pitch)
{
    cue.pan = 0.7F * (scene->lane->pose.at.x / STAGE_CENTRE.x - 1);
    cue.pitch = pitch;
    if (!scene->slope->demo || lane_calls(scene->lane)) {
        game_events_add(scene->to_cabinet, (GameEvent){.kind = GAME_SOUND, .cue = cue});
    }
}

static void callout(const Scene *scene, const char *key)
{
    scene->presentation->callout = key;
    scene->presentation->callout_timer = scene->slope->demo ? 0 : CALLOUT_TICKS;
}

static void show_prize(const Scene *scene, Prize prize)
{
    SlopePresentation *presentation = scene->presentation;
    const SkiSounds *sounds = &scene->slope->rules->sounds;
    /* Those that are still on show make room. */
    for (PrizeFlight *flight = presentation->flights;
         flight < presentation->flights + PRIZE_FLIGHTS; flight++) {
        flight->timer = flight->timer < PRIZE_FLYING_TICKS ? flight->timer : PRIZE_FLYING_TICKS;
    }
    presentation->flights[presentation->flight_count++ % PRIZE_FLIGHTS] =
        (PrizeFlight){prize, ski_x(descent_x(&scene->slope->descent)), PRIZE_TICKS};
    sound(scene, prize == PRIZE_NOTHING ? sounds->empty : sounds->gift,
          prize < PRIZE_OUTFIT ? 1 : 1.26F);
    if (prize == PRIZE_OUTFIT && scene->slope->bag[prize] == OUTFIT_PIECES) {
        callout(scene, "ski.new_outfit");
    }
}

/* The sky as it will be, if the game ends now. */
static void preview_sky(const Scene *scene, const Sky *sky)
{
    SlopePresentation *presentation = scene->presentation;
    const uint32_t count = slope_fireworks(scene->slope);
    char name[8];
    snprintf(name, sizeof name, "P%u", scene->slope->seat + 1U);
    presentation->sky = *sky;
    presentation->own_stars = (uint8_t)(count < SKY_STARS ? count : SKY_STARS);
    for (uint8_t kind = 0; kind < FIREWORK_KINDS; kind++) {
        for (uint8_t i = 0; i < scene->slope->bag[PRIZE_FIREWORK + kind]; i++) {
            sky_add(&presentation->sky, kind, name);
        }
    }
}

static void show_phase(const Scene *scene, SlopePhase phase, const Sky *sky)
{
    const SkiRules *rules = scene->slope->rules;
    if (phase == PHASE_RUNNING) {
        sound(scene, rules->sounds.go, 1);
        callout(scene, "ski.go");
    } else if (phase == PHASE_CLEARED) {
        sound(scene, rules->sounds.cleared, 1);
        fire(scene, &rules->art.confetti, (Vec2){0, SKIER_Y - 60}, WHITE);
        preview_sky(scene, sky);
    }
}

static void show_event(const Scene *scene, SkiEvent events, const Sky *sky)
{
    static const char *const passes[] = {"ski.passed", "ski.overtook", "ski.record"};
    const SkiArt *art = &scene->slope->rules->art;
    const SkiSounds *sounds = &scene->slope->rules->sounds;
    const Vec2 ahead = {ski_x(events.value ? RIGHT_LANE_X : LEFT_LANE_X), SKIER_Y - 56};
    switch (events.kind) {
    case SKI_EVENT_LEVEL:
        scene->presentation->track_count = scene->presentation->callout_timer = 0;
        break;
    case SKI_EVENT_PHASE:
        show_phase(scene, (SlopePhase)events.value, sky);
        break;
    case SKI_EVENT_COUNT:
    case SKI_EVENT_CHOICE:
        sound(scene, events.kind == SKI_EVENT_COUNT ? sounds->count : sounds->choose, 1);
        break;
    case SKI_EVENT_TURN:
        sound(scene, sounds->turn, events.value ? 1.1F : 0.95F);
        break;
    case SKI_EVENT_GIFT:
        fire(scene, &art->opening, ahead, WHITE);
        break;
    case SKI_EVENT_PRIZE:
        show_prize(scene, (Prize)events.value);
        break;
    case SKI_EVENT_USED:
        if (events.value >= PRIZE_SMOKE) {
            sound(scene, events.value == PRIZE_REVIVE ? sounds->revive : sounds->turn, 1);
        }
        break;
    case SKI_EVENT_ROCKET:
        sound(scene, sounds->rocket, 1);
        callout(scene, "ski.rocket");
        break;
    case SKI_EVENT_SMASH:
    case SKI_EVENT_CRASH:
        fire(scene, &art->rubble, ahead, WHITE);
        sound(scene, events.kind == SKI_EVENT_CRASH ? sounds->crash : sounds->smash, 1);
        scene->presentation->shake = events.kind == SKI_EVENT_CRASH ? SHAKE_TICKS : SHAKE_TICKS / 3;
        if (events.kind == SKI_EVENT_CRASH) {
            fire(scene, &art->tumble, (Vec2){ahead.x, SKIER_Y}, WHITE);
        }
        break;
    case SKI_EVENT_PASS:
        fire(scene, &art->confetti, (Vec2){0, SKIER_Y - 60}, WHITE);
        sound(scene, sounds->pass, 1);
        callout(scene, passes[events.value]);
        break;
    case SKI_EVENT_CLOUDED:
        sound(scene, sounds->smoke, 1);
        callout(scene, "ski.smoked");
        break;
    case SKI_EVENT_GAME_OVER:
        sound(scene, sounds->over, 1);
        preview_sky(scene, sky);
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
    const SlopePresentation *presentation = scene->presentation;
    const bool showing = slope->phase == PHASE_CLEARED ||
                         (slope->phase == PHASE_OVER && slope->over_step == OVER_RESULTS);
    for (uint32_t rank = 0; showing && !slope->demo && rank < presentation->own_stars; rank++) {
        const uint32_t index =
            (rank + presentation->sky.next + SKY_STARS - presentation->own_stars) % SKY_STARS;
        if (slope->age == ski_star_tick(rank, presentation->own_stars)) {
            fire(scene, &slope->rules->art.firework,
                 vec2_add(ski_star_place(index), (Vec2){0, CARD_Y}),
                 ski_star_colour(presentation->sky.stars[index].kind));
            sound(scene, slope->rules->sounds.firework, 0.85F + 0.1F * (float)(index % 4));
        }
    }
}

static void follow_slope(const Scene *scene, const Sky *sky)
{
    SlopePresentation *presentation = scene->presentation;
    const Slope *slope = scene->slope;
    const Descent *descent = &slope->descent;
    const bool running = slope->phase == PHASE_RUNNING;
    presentation->callout_timer -= presentation->callout_timer > 0;
    presentation->shake -= presentation->shake > 0;
    for (PrizeFlight *flight = presentation->flights;
         flight < presentation->flights + PRIZE_FLIGHTS; flight++) {
        flight->timer -= flight->timer > 0;
    }
    for (uint32_t i = 0; i < slope->events.count; i++) {
        show_event(scene, slope->events.items[i], sky);
    }
    if (slope->phase == PHASE_OVER && slope->over_step == OVER_RESULTS) {
        presentation->sky = *sky;
    }
    if (running || slope->phase == PHASE_CLEARED) {
        presentation->track[presentation->track_count++ % TRACK_TICKS] =
            (TrackPoint){ski_x(descent_x(descent)), descent->travelled};
    }
    trail(scene, &presentation->spray, &slope->rules->art.spray,
          running && descent->rocket == 0 && !scene->table->input.low_quality);
    trail(scene, &presentation->flame, &slope->rules->art.flame, running && descent->rocket > 0);
    send_up_stars(scene);
    if (lane_calls(scene->lane)) {
        sound(scene, slope->rules->sounds.pass, 1);
    }
}

static void shade_demos(SkiPresentation *presentation, const SkiWorld *world)
{
    bool played = false;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        played |= !world->slopes[i].demo;
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        const float way = played && world->slopes[i].demo ? 1 : -1;
        presentation->slopes[i].shade =
            clamp(presentation->slopes[i].shade + way / SHADE_TICKS, 0, 1);
    }
}

void ski_presentation_init(SkiPresentation *presentation, const SkiWorld *world,
                           const GameSetup *setup)
{
    *presentation = (SkiPresentation){setup->fonts, setup->words, .burn_in = setup->load > 0};
    presentation->particles = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed);
    presentation->fireworks = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed + 1);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        ski_hud_tick(&presentation->slopes[i].hud, &world->slopes[i].events);
        ski_cut_tiles(&presentation->slopes[i], &world->slopes[i]);
    }
}

void ski_presentation_free(SkiPresentation *presentation)
{
    particles_free(presentation->particles);
    particles_free(presentation->fireworks);
}

void ski_presentation_tick(SkiPresentation *presentation, const SkiWorld *world,
                           const TickInput *input, GameEvents *to_cabinet)
{
    presentation->input = *input;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        ski_hud_tick(&presentation->slopes[i].hud, &world->slopes[i].events);
    }
    if (input->paused) {
        return;
    }
    if (presentation->tick++ == 0) {
        game_events_add(to_cabinet, (GameEvent){.kind = GAME_MUSIC,
                                                .cue = world->slopes[0].rules->sounds.music});
    }
    shade_demos(presentation, world);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        follow_slope(&(Scene){presentation, &presentation->slopes[i], &world->slopes[i],
                              &world->lanes.items[i], to_cabinet},
                     &world->records.sky);
        ski_cut_tiles(&presentation->slopes[i], &world->slopes[i]);
    }
    particles_step(presentation->particles, 1.0F / TICKS_PER_SECOND);
    particles_step(presentation->fireworks, 1.0F / TICKS_PER_SECOND);
}
