#include "app/games/fishing/draw.h"

/* The rays round a catch, by its size. */
typedef struct Rays {
    float scale;
    float ticks;
} Rays;

static const Rays RAYS[SIZE_COUNT] = {{0.4F, 40}, {0.8F, 54}, {1.3F, 72}, {2, 105}};

/* Rays open behind it, while it plays its death, shrinks and fades. */
static void draw_catch(const FishingRules *rules, const TimedEvent *timed, DrawList *out)
{
    const FishingEvent *caught = &timed->event;
    const Species *species = &rules->species[caught->image.species];
    const float age = (float)(CATCH_TICKS - timed->timer);
    const float rays_end = RAYS[species->size].ticks;
    Placement rays =
        placed_on(caught->pose, RAYS[species->size].scale * ease_spring(ease_share(age, 0, 14)));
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
    const FishArt *art = &species->art.items[caught->image.art_index];
    const Sprite *death = art->death;
    const float frame =
        ease_share(age, 0, DEATH_TICKS * 0.8F) * ((float)death->frame_count - 0.01F);
    body = fish_art_placement(art, caught->pose, size * caught->image.scale);
    body.tint = colour_fade(WHITE, 1 - gone);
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
    const Vec2 home = pose_place(world->players[share->seat].turret.place, SCORE_PLACE);
    const float age = (float)(PRIZE_TICKS - prize->timer);
    Random scatter = prize->scatter;
    const float first_bearing = random_between(&scatter, -PI, PI);
    for (uint32_t i = 0; i < prize->coins; i++) {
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

static void draw_popup(const Sprite *numerals, const Popup *popup, DrawList *out)
{
    const float age = (float)(popup->life - popup->timer);
    Placement middle =
        placed_on(popup->pose, popup->scale * mix(0.5F, 1, ease_spring(ease_share(age, 0, 12))));
    middle.tint = colour_fade(WHITE, ease_share((float)popup->timer, 0, 12));
    draw_points(numerals, popup->points, middle, out);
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
                         colour_fade(presentation->colours->bomb_flash, 0.6F * flash * flash),
                         BLEND_ADD});
}

void draw_prizes(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (uint32_t rank = 0; rank < TIMED_EVENT_LIMIT; rank++) {
        if (timed_events_at(&presentation->prizes, rank)->timer > 0) {
            draw_coins(world, timed_events_at(&presentation->prizes, rank), out);
        }
    }
    for (const Popup *popup = presentation->popups.items;
         popup < presentation->popups.items + POPUP_LIMIT; popup++) {
        if (popup->timer > 0) {
            draw_popup(world->rules->art.numerals, popup, out);
        }
    }
}
