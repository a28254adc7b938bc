#include "app/games/bubbles/pageant.h"

#include <string.h>

enum {
    PARTICLE_LIMIT = 1500,
    EFFECT_LIMIT = 128,
    FIREFLY_LIMIT = 100,
    SPLASH_LINE = BOARD_FLOOR + 90,
    FIREWORK_EVERY = 14,
    FIREWORK_TICKS = 100,
};

static const float GRAVITY = 0.62F; /* board units a tick, each tick */

Colour bubble_tint(Bubble bubble)
{
    static const uint32_t TINTS[BUBBLE_KINDS] = {0xFFFFFF, 0xFF4860, 0xFFDC30, 0x48E858, 0x38A8FF,
                                                 0xC468FF, 0xF0F4FF, 0xFF9830, 0xFFC8F0, 0xA0F4FF};
    return COLOUR(TINTS[bubble]);
}

uint32_t pageant_world(const Match *match)
{
    return match->mode == MODE_ADVENTURE ? match->round.level.world : (uint32_t)match->mode;
}

void pageant_init(Pageant *pageant, const Programme *programme, const GameSetup *setup)
{
    *pageant = (Pageant){.programme = programme,
                         .fonts = setup->fonts,
                         .words = setup->words,
                         .random = random_seeded(setup->seed, 0x100C5),
                         .behind = particles_new(FIREFLY_LIMIT, 1, setup->seed),
                         .above = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed)};
    particles_fire(pageant->behind, &programme->effects.fireflies, fired_at(STAGE_CENTRE));
    for (LaneLooks *lane = pageant->lanes; lane < pageant->lanes + LANE_LIMIT; lane++) {
        for (size_t kind = 0; kind <= MOMENT_OVER; kind++) {
            lane->since[kind] = LONG_AGO;
        }
    }
}

void pageant_free(Pageant *pageant)
{
    particles_free(pageant->behind);
    particles_free(pageant->above);
}

static void fire(Pageant *pageant, const Lane *lane, const Effect *effect, Vec2 at, Colour tint)
{
    const Effects *effects = &pageant->programme->effects;
    const bool trifle = effect == &effects->bounce || effect == &effects->splash;
    if (!(pageant->input.low_quality && trifle)) {
        const Vec2 local = vec2_scale(vec2_add(BOARD_ORIGIN, at), lane->scale);
        particles_fire(
            pageant->above, effect,
            (Firing){{pose_place(lane->pose, local), lane->pose.angle}, lane->scale, tint});
    }
}

static void let_go(LaneLooks *lane, Faller faller)
{
    for (Faller *spare = lane->fallers; spare < lane->fallers + FALLER_LIMIT; spare++) {
        if (spare->bubble == BUBBLE_NONE) {
            *spare = faller;
            return;
        }
    }
}

static void pop(Pageant *pageant, const Lane *lane, LaneLooks *own, const Moment *moment)
{
    const Effects *effects = &pageant->programme->effects;
    let_go(own, (Faller){.bubble = moment->bubble, .bursts = true, .at = moment->at});
    if (moment->bubble == BUBBLE_BOMB) {
        own->shake = 9;
        fire(pageant, lane, &effects->blast, moment->at, WHITE);
    } else if (moment->bubble == BUBBLE_FREEZE) {
        fire(pageant, lane, &effects->freeze, moment->at, WHITE);
    } else {
        fire(pageant, lane, &effects->pop, moment->at, bubble_tint(moment->bubble));
    }
}

static void follow(Pageant *pageant, const Lane *lane, LaneLooks *own, const Moment *moment)
{
    const Effects *effects = &pageant->programme->effects;
    own->since[moment->kind] = 0;
    own->amounts[moment->kind] = moment->amount;
    switch (moment->kind) {
    case MOMENT_STICK:
        own->impact = moment->at;
        memset(own->arriving, 0, sizeof own->arriving);
        break;
    case MOMENT_BOUNCE:
    case MOMENT_LOST:
        fire(pageant, lane, moment->kind == MOMENT_LOST ? &effects->pop : &effects->bounce,
             moment->at, bubble_tint(moment->bubble));
        break;
    case MOMENT_POP:
        pop(pageant, lane, own, moment);
        break;
    case MOMENT_DROP:
        let_go(own, (Faller){.bubble = moment->bubble,
                             .at = moment->at,
                             .velocity = {random_between(&pageant->random, -2.4F, 2.4F),
                                          random_between(&pageant->random, -6, -1)}});
        break;
    case MOMENT_SCORE:
        own->tags[own->tag_count++ % TAG_LIMIT] = (Tag){moment->at, moment->amount, 0};
        break;
    case MOMENT_PUSH:
        own->shake = 4;
        break;
    case MOMENT_ARRIVAL:
        own->arriving[moment->amount] = true;
        break;
    default:
        break;
    }
}

static void fall(Pageant *pageant, const Lane *lane, Faller *faller)
{
    faller->age++;
    if (faller->bursts) {
        faller->bubble = faller->age < BURST_TICKS ? faller->bubble : BUBBLE_NONE;
        return;
    }
    faller->velocity.y += GRAVITY;
    faller->at = vec2_add(faller->at, faller->velocity);
    const float inside = clamp(faller->at.x, BUBBLE_RADIUS, BOARD_WIDTH - BUBBLE_RADIUS);
    faller->velocity.x *= inside == faller->at.x ? 1 : -1;
    faller->at.x = inside;
    if (faller->at.y > SPLASH_LINE) {
        fire(pageant, lane, &pageant->programme->effects.splash, faller->at,
             bubble_tint(faller->bubble));
        faller->bubble = BUBBLE_NONE;
    }
}

static void celebrate(Pageant *pageant, const Lane *lane, uint32_t age)
{
    if (age < FIREWORK_TICKS &&
        age % ((unsigned)FIREWORK_EVERY << pageant->input.low_quality) == 0) {
        const Vec2 at = {random_between(&pageant->random, 90, BOARD_WIDTH - 90),
                         random_between(&pageant->random, 80, 460)};
        fire(pageant, lane, &pageant->programme->effects.fireworks, at,
             bubble_tint((Bubble)(1 + random_below(&pageant->random, COLOUR_COUNT))));
    }
}

static void tick_lane(Pageant *pageant, const Lane *lane, const Match *match, LaneLooks *own)
{
    for (size_t kind = 0; kind <= MOMENT_OVER; kind++) {
        own->since[kind] += own->since[kind] < LONG_AGO;
    }
    for (Tag *tag = own->tags; tag < own->tags + TAG_LIMIT; tag++) {
        tag->score = ++tag->age < TAG_TICKS ? tag->score : 0;
    }
    own->shake = own->shake > 0.4F ? own->shake * 0.86F : 0;
    for (uint32_t i = 0; i < match->moments.count; i++) {
        follow(pageant, lane, own, &match->moments.items[i]);
    }
    for (Faller *faller = own->fallers; faller < own->fallers + FALLER_LIMIT; faller++) {
        if (faller->bubble != BUBBLE_NONE) {
            fall(pageant, lane, faller);
        }
    }
    celebrate(pageant, lane, own->since[MOMENT_CLEARED]);
    celebrate(pageant, lane, own->since[MOMENT_RANKED]);
    const uint32_t score = match_score(match);
    own->shown_score =
        score < own->shown_score ? score : score - (score - own->shown_score) * 7 / 8;
}

void pageant_tick(Pageant *pageant, const Festival *festival)
{
    pageant->tick++;
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        tick_lane(pageant, &festival->lanes.items[i], &festival->matches[i], &pageant->lanes[i]);
    }
    particles_step(pageant->behind, 1.0F / TICKS_PER_SECOND);
    particles_step(pageant->above, 1.0F / TICKS_PER_SECOND);
}
