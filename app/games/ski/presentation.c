#include "app/games/ski/presentation.h"

#include "app/games/shared/counters.h"
#include "app/games/shared/lane_ui.h"
#include "app/games/shared/sound.h"
#include "app/games/ski/lights.h"
#include "app/games/ski/sounds.h"

enum { PARTICLE_LIMIT = 1600, EFFECT_LIMIT = 48, SHAKE_TICKS = 18, SHADE_TICKS = 20 };

/* One slope, with all that is needed to follow it for a tick. */
typedef struct SlopeScene {
    SkiPresentation *table;
    SlopePresentation *presentation;
    const Slope *slope;
    const Lane *lane;
    GameEvents *to_cabinet;
} SlopeScene;

static void fire(const SlopeScene *scene, const Effect *effect, Vec2 at, Colour tint)
{
    if (!lane_shows(scene->lane)) {
        return;
    }
    const Firing firing = lane_ui_firing(scene->lane, at, tint);
    /* Fireworks have a pool of their own, which is drawn after the cards. */
    const bool over_cards = effect == &scene->slope->rules->art.firework;
    particles_fire(over_cards ? scene->table->fireworks : scene->table->particles, effect, firing);
}

static void callout(const SlopeScene *scene, const char *key)
{
    scene->presentation->callout = key;
    scene->presentation->advice = NULL;
    scene->presentation->callout_timer = scene->slope->demo ? 0 : CALLOUT_TICKS;
}

static void advise(const SlopeScene *scene, const char *key, const char *advice)
{
    callout(scene, key);
    scene->presentation->advice = advice;
}

/* So far ahead of the skier, in the lane. */
static float before_skier(const SlopeScene *scene, float units)
{
    return (float)scene->presentation->form->skier_y - units;
}

/* What it is, and what it is good for. */
static void explain_prize(const SlopeScene *scene, Prize prize)
{
    if (prize == PRIZE_SMOKE) {
        advise(scene, "ski.smoke", "ski.for_smoke");
    } else if (prize == PRIZE_REVIVE) {
        advise(scene, "ski.revive", "ski.for_revive");
    } else if (prize == PRIZE_OUTFIT) {
        const bool is_whole = scene->slope->bag[prize] == OUTFIT_PIECES;
        advise(scene, is_whole ? "ski.new_outfit" : "ski.outfit",
               is_whole ? "ski.for_suit" : "ski.for_outfit");
    } else if (prize == PRIZE_NOTHING) {
        advise(scene, "ski.points", "ski.for_points");
    } else if (prize >= PRIZE_BADGE) {
        advise(scene, "ski.badge", "ski.for_badge");
    } else {
        advise(scene, "ski.firework", "ski.for_firework");
    }
}

static void show_prize(const SlopeScene *scene, Prize prize)
{
    SlopePresentation *presentation = scene->presentation;
    /* Those that are still on show make room. */
    for (PrizeFlight *flight = presentation->flights;
         flight < presentation->flights + PRIZE_FLIGHTS; flight++) {
        flight->timer = lesser(flight->timer, PRIZE_FLYING_TICKS);
    }
    if (scene->slope->rules->tuning.points_per_gift > 0) {
        explain_prize(scene, prize);
        /* A box with points in it is not shown as empty. */
        if (prize == PRIZE_NOTHING) {
            return;
        }
    } else if (prize == PRIZE_OUTFIT && scene->slope->bag[prize] == OUTFIT_PIECES) {
        callout(scene, "ski.new_outfit");
    }
    presentation->flights[presentation->flight_count++ % PRIZE_FLIGHTS] =
        (PrizeFlight){prize, ski_x(descent_x(&scene->slope->descent)), PRIZE_TICKS};
}

/* The sky as it will be, if the game ends now. */
static void preview_sky(const SlopeScene *scene, const Sky *sky)
{
    SlopePresentation *presentation = scene->presentation;
    const uint32_t count = slope_fireworks(scene->slope);
    presentation->sky = *sky;
    presentation->own_stars = (uint8_t)lesser(count, SKY_STARS);
    for (uint8_t kind = 0; kind < FIREWORK_KINDS; kind++) {
        for (uint8_t i = 0; i < scene->slope->bag[PRIZE_FIREWORK + kind]; i++) {
            sky_add(&presentation->sky, kind, UNSIGNED_STAR);
        }
    }
}

static void show_phase(const SlopeScene *scene, SlopePhase phase, const Sky *sky)
{
    const SkiRules *rules = scene->slope->rules;
    if (phase == PHASE_RUNNING) {
        callout(scene, "ski.go");
    } else if (phase == PHASE_CLEARED) {
        fire(scene, &rules->art.confetti, (Vec2){0, before_skier(scene, 60)}, WHITE);
        preview_sky(scene, sky);
    }
}

static void show_event(const SlopeScene *scene, SkiEvent event, const Sky *sky)
{
    static const char *const passes[] = {"ski.passed", "ski.overtook", "ski.record"};
    static const char *const hazards[HAZARD_COUNT] = {"ski.drift", "ski.snowfall", "ski.gust",
                                                      "ski.ice",   "ski.thief",    "ski.whirl"};
    const SkiArt *art = &scene->slope->rules->art;
    const char *fanning = scene->slope->rules->tuning.fanning_time > 0 ? "ski.how_fan" : NULL;
    SlopePresentation *presentation = scene->presentation;
    /* For the events that use this, the value is the lane. */
    const Vec2 ahead = {ski_x(event.value ? RIGHT_LANE_X : LEFT_LANE_X), before_skier(scene, 56)};
    switch (event.kind) {
    case SKI_EVENT_LEVEL:
        scene->presentation->track_count = scene->presentation->callout_timer = 0;
        break;
    case SKI_EVENT_PHASE:
        show_phase(scene, (SlopePhase)event.value, sky);
        break;
    case SKI_EVENT_GIFT:
        fire(scene, &art->opening, ahead, WHITE);
        break;
    case SKI_EVENT_PRIZE:
        show_prize(scene, (Prize)event.value);
        break;
    case SKI_EVENT_ROCKET:
        callout(scene, "ski.rocket");
        break;
    case SKI_EVENT_SMASH:
        fire(scene, &art->rubble, ahead, WHITE);
        scene->presentation->shake = SHAKE_TICKS / 3;
        break;
    case SKI_EVENT_CRASH:
        fire(scene, &art->rubble, ahead, WHITE);
        fire(scene, &art->tumble, (Vec2){ahead.x, before_skier(scene, 0)}, WHITE);
        scene->presentation->shake = SHAKE_TICKS;
        break;
    case SKI_EVENT_PASS:
        fire(scene, &art->confetti, (Vec2){0, before_skier(scene, 60)}, WHITE);
        /* In a race, the rivals are those who race. */
        callout(scene, event.value == MARKER_RIVAL && scene->slope->race ? "ski.cheered"
                                                                         : passes[event.value]);
        break;
    case SKI_EVENT_CLOUDED:
        advise(scene, "ski.smoked", fanning);
        break;
    case SKI_EVENT_LEAD:
        callout(scene, "ski.lead");
        break;
    case SKI_EVENT_MISS:
        callout(scene, "ski.missed");
        break;
    case SKI_EVENT_JUMP:
        callout(scene, "ski.jump");
        break;
    case SKI_EVENT_HAZARD:
        advise(scene, hazards[event.value], event.value == HAZARD_SNOWFALL ? fanning : NULL);
        presentation->shake = SHAKE_TICKS / 2;
        break;
    case SKI_EVENT_WARDED:
        advise(scene, "ski.warded", "ski.torn");
        break;
    case SKI_EVENT_POINTS:
        presentation->points = event.value;
        presentation->points_timer = POINTS_TICKS;
        break;
    case SKI_EVENT_GAME_OVER:
        preview_sky(scene, sky);
        break;
    default:
        break;
    }
}

/* Keeps an effect going at the skier for as long as it is `wanted`. */
static void trail(const SlopeScene *scene, EffectHandle *handle, const Effect *effect, bool wanted)
{
    Particles *particles = scene->table->particles;
    const Firing firing = lane_ui_firing(
        scene->lane, (Vec2){ski_x(descent_x(&scene->slope->descent)), before_skier(scene, -30)},
        WHITE);
    /* A zeroed handle means that the effect is not running. */
    if (wanted && handle->generation == 0) {
        *handle = particles_fire(particles, effect, firing);
    } else if (wanted) {
        particles_move(particles, *handle, firing.pose);
    } else {
        particles_stop(particles, *handle);
        *handle = (EffectHandle){0};
    }
}

/* Fires a firework as each of this game's stars bursts on the card. */
static void send_up_stars(const SlopeScene *scene)
{
    const Slope *slope = scene->slope;
    const SlopePresentation *presentation = scene->presentation;
    const SlopeForm *form = presentation->form;
    /* After a race the podium shows in the sky's place. */
    const bool showing = (slope->phase == PHASE_CLEARED && !slope->race) ||
                         (slope->phase == PHASE_OVER && slope->over_step == OVER_RESULTS);
    for (uint32_t rank = 0; showing && !slope->demo && rank < presentation->own_stars; rank++) {
        const uint32_t index =
            (rank + presentation->sky.next + SKY_STARS - presentation->own_stars) % SKY_STARS;
        if (slope->age == ski_star_tick(rank, presentation->own_stars)) {
            fire(scene, &slope->rules->art.firework,
                 vec2_add(vec2_scale(ski_star_place(index), form->frame_scale),
                          (Vec2){0, form->card_y}),
                 ski_star_colour(&slope->rules->colours, presentation->sky.stars[index].kind));
            ski_sound_at_lane(slope, scene->lane, slope->rules->sounds.firework,
                              0.85F + 0.1F * (float)(index % 4), scene->to_cabinet);
        }
    }
}

static void follow_slope(const SlopeScene *scene, const Sky *sky)
{
    SlopePresentation *presentation = scene->presentation;
    const Slope *slope = scene->slope;
    const Descent *descent = &slope->descent;
    const bool running = slope->phase == PHASE_RUNNING;
    const bool is_flying = descent_flight(descent) > 0;
    const bool trails = running && lane_shows(scene->lane);
    count_down(&presentation->callout_timer);
    count_down(&presentation->shake);
    count_down(&presentation->points_timer);
    presentation->smoke_age = slope->clouded > 0 ? presentation->smoke_age + 1 : 0;
    for (PrizeFlight *flight = presentation->flights;
         flight < presentation->flights + PRIZE_FLIGHTS; flight++) {
        count_down(&flight->timer);
    }
    for (uint32_t i = 0; i < slope->events.count; i++) {
        show_event(scene, slope->events.items[i], sky);
    }
    /* By now the stars are in the real sky, with their initials. */
    if (slope->phase == PHASE_OVER && slope->over_step == OVER_RESULTS) {
        presentation->sky = *sky;
    }
    /* The skier leaves tracks while gliding over the finish line too. */
    if (running || slope->phase == PHASE_CLEARED) {
        presentation->track[presentation->track_count++ % TRACK_TICKS] =
            (TrackPoint){ski_x(descent_x(descent)), descent->travelled, is_flying};
    }
    trail(scene, &presentation->spray, &slope->rules->art.spray,
          trails && descent->rocket == 0 && !is_flying && !scene->table->input.low_quality);
    trail(scene, &presentation->flame, &slope->rules->art.flame, trails && descent->rocket > 0);
    ski_sounds_tick(slope, scene->lane, scene->to_cabinet);
    ski_lights_tick(slope, scene->lane, scene->to_cabinet);
    send_up_stars(scene);
}

static void shade_demos(SkiPresentation *presentation, const SkiWorld *world)
{
    bool played = false;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        played |= !world->slopes[i].demo;
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        /* Demos dim while somebody plays, so that they do not draw the eye. */
        const float way = played && world->slopes[i].demo ? 1 : -1;
        presentation->slopes[i].shade =
            clamp(presentation->slopes[i].shade + way / SHADE_TICKS, 0, 1);
    }
}

/* Gives the lane the form that it has room for, and its tiles. */
static void shape(SkiPresentation *presentation, const SkiWorld *world, uint8_t lane)
{
    SlopePresentation *own = &presentation->slopes[lane];
    own->form = world->lanes.items[lane].rest.is_compact ? &COMPACT_FORM : &FULL_FORM;
    ski_cut_tiles(own->tiles, own->form, &world->slopes[lane]);
}

uint32_t ski_particle_limit(const char *file_name)
{
    /* Both pools are of one size. */
    (void)file_name;
    return PARTICLE_LIMIT;
}

void ski_presentation_init(SkiPresentation *presentation, const SkiWorld *world,
                           const GameSetup *setup)
{
    *presentation = (SkiPresentation){setup->fonts, setup->words, looks_or_built_in(setup->looks),
                                      .burn_in = setup->load > 0};
    presentation->particles = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed);
    presentation->fireworks = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed + 1);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        ski_hud_tick(&presentation->slopes[i].hud, &world->slopes[i].events);
        shape(presentation, world, i);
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
    /* The panels and the HUD follow even while the game is paused. */
    presentation->input = *input;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        ski_hud_tick(&presentation->slopes[i].hud, &world->slopes[i].events);
    }
    if (input->paused) {
        return;
    }
    if (presentation->tick++ == 0) {
        sound_play_music(to_cabinet, world->slopes[0].rules->sounds.music);
    }
    shade_demos(presentation, world);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        shape(presentation, world, i);
        follow_slope(&(SlopeScene){presentation, &presentation->slopes[i], &world->slopes[i],
                                   &world->lanes.items[i], to_cabinet},
                     &world->records.sky);
    }
    particles_step(presentation->particles, 1.0F / TICKS_PER_SECOND);
    particles_step(presentation->fireworks, 1.0F / TICKS_PER_SECOND);
}
