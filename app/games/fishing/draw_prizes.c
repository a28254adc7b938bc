#include <stdio.h>

#include "app/games/fishing/draw.h"

/* What grows with the size of the fish. */
typedef struct Fanfare {
    float burst;   /* the scale of the rays */
    float figures; /* the scale of the points */
    float ticks;   /* for which the points show */
} Fanfare;

static const Fanfare FANFARES[SIZE_COUNT] = {
    {0.4F, 0.5F, 56}, {0.85F, 0.72F, 76}, {1.4F, 1, 104}, {2.2F, 1.35F, PRIZE_TICKS}};

enum {
    NUMERAL_OVERLAP = 9, /* neighbours share their outlines */
    FIGURES_INSET = 170, /* from the stage's edges, clear of the panels */
};

static float age_of(const Prize *prize)
{
    return (float)(PRIZE_TICKS - prize->timer);
}

static void draw_catch(const Design *design, const Prize *prize, DrawList *out)
{
    const Species *species = &design->species[prize->caught.which];
    float age = age_of(prize);
    float rays_end = FANFARES[species->size].ticks * 0.7F;
    Placement rays =
        placed_on(prize->caught.pose, FANFARES[species->size].burst * spring(progress(age, 0, 14)));
    rays.angle += age * 0.015F;
    rays.blend = BLEND_ADD;
    rays.tint = colour_fade(WHITE, 1 - progress(age, rays_end / 3, rays_end));
    draw_frame(out, design->art.burst->frames, rays);

    float gone = progress(age, STRUGGLE_TICKS * 0.6F, STRUGGLE_TICKS);
    Placement fish = placed_on(prize->caught.pose, mix(1.08F, 0.5F, gone * gone));
    fish.angle += 0.2F * vec2_from_angle(age * 0.55F).y;
    fish.tint = colour_fade(WHITE, 1 - gone);
    const Frame *frame = sprite_frame(species->swim, (uint32_t)age);
    draw_frame(out, frame, fish);
    fish.blend = BLEND_ADD;
    fish.tint = colour_fade(WHITE, 1 - progress(age, 0, 12));
    draw_frame(out, frame, fish);
}

/* They spill out round the fish, then gather speed towards the catcher's score. */
static void draw_coins(const Rules *rules, const Prize *prize, DrawList *out)
{
    const Species *species = &rules->design->species[prize->caught.which];
    Vec2 home = pose_place(rules->gunners[prize->caught.seat].place, SCORE_PLACE);
    Random scatter = prize->scatter;
    float age = age_of(prize);
    for (uint32_t i = 0; i < species->coins; i++) {
        /* The golden angle spreads any number of them evenly. */
        float bearing =
            (float)i * 2.4F + random_between(&scatter, 0, 0.6F) + prize->caught.pose.angle;
        float radius = 30 * sqrtf((float)i + 1.5F) * spring(progress(age, 4, 24));
        Vec2 spilt = pose_place((Pose){prize->caught.pose.at, bearing}, (Vec2){radius, 0});
        float leaves = (float)(COIN_LEAVES + i * COIN_GAP_TICKS);
        float flown = progress(age, leaves, leaves + COIN_FLIGHT_TICKS);
        float spin = vec2_from_angle(age * 0.16F + random_between(&scatter, 0, PI)).x;
        if (flown < 1) {
            Pose pose = {vec2_mix(spilt, home, flown * flown), bearing};
            Placement coin = placed_on(pose, progress(age, 2, 10) * mix(1, 0.7F, flown));
            coin.scale.x *= fmaxf(fabsf(spin), 0.2F);
            draw_frame(out, rules->design->art.coin->frames, coin);
        }
    }
}

static const Frame *numeral(const Sprite *numerals, char character)
{
    return &numerals->frames[character == '+' ? NUMERAL_PLUS : character - '0'];
}

static void draw_figures(const Sprite *numerals, uint32_t points, Placement middle, DrawList *out)
{
    char text[16];
    snprintf(text, sizeof text, "+%u", points);
    float x = -NUMERAL_OVERLAP / 2.0F;
    for (const char *at = text; *at; at++) {
        x -= (float)(numeral(numerals, *at)->width - NUMERAL_OVERLAP) / 2;
    }
    for (const char *at = text; *at; at++) {
        const Frame *frame = numeral(numerals, *at);
        Placement placement = middle;
        placement.at = pose_place((Pose){middle.at, middle.angle},
                                  (Vec2){(x - frame->corner.x) * middle.scale.x, 0});
        draw_frame(out, frame, placement);
        x += (float)(frame->width - NUMERAL_OVERLAP);
    }
}

static void draw_points(const Rules *rules, const Prize *prize, DrawList *out)
{
    const Species *species = &rules->design->species[prize->caught.which];
    const Fanfare *fanfare = &FANFARES[species->size];
    float age = age_of(prize);
    Vec2 at = prize->caught.pose.at;
    Pose pose = {{clamp(at.x, FIGURES_INSET, STAGE_WIDTH - FIGURES_INSET),
                  clamp(at.y, FIGURES_INSET, STAGE_HEIGHT - FIGURES_INSET)},
                 rules->gunners[prize->caught.seat].place.angle};
    Placement middle = placed_on(pose_within(pose, (Vec2){0, -0.4F * age}),
                                 fanfare->figures * spring(progress(age, 2, 14)));
    middle.tint = colour_fade(WHITE, 1 - progress(age, fanfare->ticks - 12, fanfare->ticks));
    draw_figures(rules->design->art.numerals, prize->points, middle, out);
}

/* The `rank`th oldest. */
static const Prize *prize_at(const Looks *looks, uint32_t rank)
{
    return &looks->prizes[(looks->next_prize + rank) % PRIZE_LIMIT];
}

void draw_catches(const Rules *rules, const Looks *looks, DrawList *out)
{
    for (uint32_t rank = 0; rank < PRIZE_LIMIT; rank++) {
        if (prize_at(looks, rank)->timer > 0) {
            draw_catch(rules->design, prize_at(looks, rank), out);
        }
    }
    particles_draw(looks->above, out);
}

void draw_prizes(const Rules *rules, const Looks *looks, DrawList *out)
{
    for (uint32_t rank = 0; rank < PRIZE_LIMIT; rank++) {
        if (prize_at(looks, rank)->timer > 0) {
            draw_coins(rules, prize_at(looks, rank), out);
        }
    }
    for (uint32_t rank = 0; rank < PRIZE_LIMIT; rank++) {
        const Prize *prize = prize_at(looks, rank);
        if (prize->timer > 0 && prize->points > 0) {
            draw_points(rules, prize, out);
        }
    }
}
