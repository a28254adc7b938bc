#include <stdio.h>

#include "app/games/fishing/draw.h"

/* What grows with the size of a fish, and with the points of a prize. */
typedef struct PrizeTier {
    float burst;        /* the scale of the rays */
    float number_scale; /* the scale of the points */
    float ticks;        /* for which the points show */
    uint32_t points;    /* from which a prize earns it */
} PrizeTier;

static const PrizeTier TIERS[SIZE_COUNT] = {{0.4F, 0.44F, 56, 0},
                                            {0.8F, 0.66F, 76, 120},
                                            {1.3F, 0.95F, 104, 450},
                                            {2, 1.3F, PRIZE_TICKS, 1500}};

enum {
    NUMERAL_OVERLAP = 9, /* neighbours share their outlines */
    NUMBER_INSET = 170,  /* from the stage's edges, clear of the panels */
};

/* Rays open behind it, while it plays its death, shrinks and fades. */
static void draw_catch(const FishingRules *rules, const TimedEvent *timed, DrawList *out)
{
    const FishingEvent *caught = &timed->event;
    const Species *species = &rules->species[caught->image.species];
    const PrizeTier *tier = &TIERS[species->size];
    const float age = (float)(CATCH_TICKS - timed->timer);
    const float rays_end = tier->ticks * 0.7F;
    Placement rays = placed_on(caught->pose, tier->burst * ease_spring(ease_share(age, 0, 14)));
    rays.angle += age * 0.015F;
    rays.blend = BLEND_ADD;
    rays.tint = colour_fade(WHITE, 1 - ease_share(age, rays_end / 3, rays_end));
    draw_frame(out, rules->art.burst->frames, rays);

    const float gone = ease_share(age, DEATH_TICKS * 0.6F, DEATH_TICKS);
    const float size = mix(1.08F, 0.5F, gone * gone);
    Placement body = placed_on(caught->pose, size);
    body.tint = colour_fade(WHITE, 1 - gone);
    if (caught->image.on_disc) {
        Placement disc = body;
        disc.angle += age * 0.3F;
        draw_frame(out, rules->disc.picture->frames, disc);
    }
    const Sprite *death = species->art.items[caught->image.art_index].death;
    const float frame =
        ease_share(age, 0, DEATH_TICKS * 0.8F) * ((float)death->frame_count - 0.01F);
    body.scale = vec2_scale(body.scale, caught->image.scale);
    draw_frame(out, sprite_frame(death, (uint32_t)frame), body);
    /* The same frame again as a glow, for a flash in the first moment. */
    body.blend = BLEND_ADD;
    body.tint = colour_fade(WHITE, 1 - ease_share(age, 0, 10));
    draw_frame(out, sprite_frame(death, (uint32_t)frame), body);
}

/* They spill out round the fish, then gather speed towards the winner's score. */
static void draw_coins(const FishingWorld *world, const TimedEvent *prize, DrawList *out)
{
    const FishingEvent *share = &prize->event;
    const Species *species = &world->rules->species[share->image.species];
    const Vec2 home = pose_place(world->players[share->seat].turret.place, SCORE_PLACE);
    /* A seat gets as many of the fish's coins as its share of the points. */
    const float part = fminf(1, (float)share->amount / (float)species->points);
    const float age = (float)(PRIZE_TICKS - prize->timer);
    Random scatter = prize->scatter;
    const float first_bearing = random_between(&scatter, -PI, PI);
    for (uint32_t i = 0, coins = (uint32_t)ceilf((float)species->coins * part); i < coins; i++) {
        /* The golden angle spreads any number of them evenly. */
        float bearing = first_bearing + (float)i * 2.4F + random_between(&scatter, 0, 0.6F);
        float radius = 30 * sqrtf((float)i + 1.5F) * ease_spring(ease_share(age, 4, 24));
        Vec2 spilt = pose_place((Pose){share->pose.at, bearing}, (Vec2){radius, 0});
        float leaves = (float)(COIN_LEAVES + i * COIN_GAP_TICKS);
        float flown = ease_share(age, leaves, leaves + COIN_FLIGHT_TICKS);
        float spin = vec2_from_angle(age * 0.16F + random_between(&scatter, 0, PI)).x;
        if (flown < 1) {
            Pose pose = {vec2_mix(spilt, home, flown * flown), bearing};
            Placement coin = placed_on(pose, ease_share(age, 2, 10) * mix(1, 0.7F, flown));
            /* Squashing it makes it seem to spin. */
            coin.scale.x *= fmaxf(fabsf(spin), 0.2F);
            draw_frame(out, world->rules->art.coin->frames, coin);
        }
    }
}

static const Frame *numeral(const Sprite *numerals, char character)
{
    return &numerals->frames[character == '+' ? NUMERAL_PLUS : character - '0'];
}

static void draw_number(const Sprite *numerals, uint32_t points, Placement middle, DrawList *out)
{
    char text[16];
    snprintf(text, sizeof text, "+%u", points);
    /* Measure it first, to centre it. */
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

static const PrizeTier *tier_for(uint32_t points)
{
    size_t size = SIZE_COUNT - 1;
    while (points < TIERS[size].points) {
        size--;
    }
    return &TIERS[size];
}

/* Each drifts towards its winner, so that the shares of one fish part company. */
static void draw_points(const FishingWorld *world, const TimedEvent *prize, DrawList *out)
{
    const PrizeTier *tier = tier_for(prize->shown_points);
    const float age = (float)(PRIZE_TICKS - prize->timer);
    const Pose seat = world->players[prize->event.seat].turret.place;
    const Vec2 home = vec2_subtract(seat.at, prize->event.pose.at);
    const float drift =
        (40 + 70 * tier->number_scale) * ease_spring(ease_share(age, 0, 20)) + 0.3F * age;
    const Vec2 at =
        vec2_add(prize->event.pose.at, vec2_scale(home, drift / (vec2_length(home) + 1)));
    const Pose pose = {{clamp(at.x, NUMBER_INSET, STAGE_WIDTH - NUMBER_INSET),
                        clamp(at.y, NUMBER_INSET, STAGE_HEIGHT - NUMBER_INSET)},
                       seat.angle};
    Placement middle = placed_on(pose, tier->number_scale * ease_spring(ease_share(age, 2, 14)));
    middle.tint = colour_fade(WHITE, 1 - ease_share(age, tier->ticks - 12, tier->ticks));
    draw_number(world->rules->art.numerals, prize->shown_points, middle, out);
}

void draw_catches(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (uint32_t rank = 0; rank < TIMED_EVENT_LIMIT; rank++) {
        if (timed_events_at(&presentation->catches, rank)->timer > 0) {
            draw_catch(world->rules, timed_events_at(&presentation->catches, rank), out);
        }
    }
    particles_draw(presentation->above, out);
    const float flash = (float)presentation->flash / FLASH_TICKS;
    draw_box(out, (Vec2){STAGE_WIDTH, STAGE_HEIGHT},
             (Placement){STAGE_CENTRE,
                         0,
                         {1, 1},
                         colour_fade(COLOUR(0xFFD8A0), 0.6F * flash * flash),
                         BLEND_ADD});
}

void draw_prizes(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (uint32_t rank = 0; rank < TIMED_EVENT_LIMIT; rank++) {
        if (timed_events_at(&presentation->prizes, rank)->timer > 0) {
            draw_coins(world, timed_events_at(&presentation->prizes, rank), out);
        }
    }
    for (uint32_t rank = 0; rank < TIMED_EVENT_LIMIT; rank++) {
        const TimedEvent *prize = timed_events_at(&presentation->prizes, rank);
        /* A stray hit's share gets its coin, but no number to crowd the others. */
        const uint32_t worth = world->rules->species[prize->event.image.species].points;
        if (prize->timer > 0 && prize->shown_points > 0 &&
            (prize->shown_points * 4 >= worth || prize->shown_points >= TIERS[SIZE_LARGE].points)) {
            draw_points(world, prize, out);
        }
    }
}
