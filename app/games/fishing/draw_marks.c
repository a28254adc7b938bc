/* Each seat's mark and sights, and what its shots make of them. A ring has its seat's number, and
 * closes when it is in the sights, so that nothing rests on its colour. */
#include <stdio.h>

#include "app/games/fishing/draw.h"

enum { DOT_GAP = 44, SIGHTS_LENGTH = 420, LEAST_RING = 104, GREATEST_RING = 190 };

/* Dots along the cannon's line, which become a bar while the mark is on it. */
static void draw_sights(const FishingPresentation *presentation, const FishingPlayer *player,
                        const Vec2 *mark, DrawList *out)
{
    const Colour colour = colour_mix(presentation->looks->seats[player->seat], WHITE, 0.45F);
    const Pose muzzle = turret_muzzle(&player->turret);
    const float length = mark ? vec2_length(vec2_subtract(*mark, muzzle.at)) : SIGHTS_LENGTH;
    if (mark && player->mark.in_sights) {
        const Vec2 end = vec2_mix(muzzle.at, *mark, fmaxf(0, 1 - LEAST_RING / (2 * length + 1)));
        draw_between(NULL, 0, muzzle.at, end, 7, colour_fade(presentation->colours->ink, 0.45F),
                     out);
        draw_between(NULL, 0, muzzle.at, end, 4, colour, out);
        return;
    }
    for (int distance = DOT_GAP / 2; (float)distance < length; distance += DOT_GAP) {
        const Pose dot = {pose_place(muzzle, (Vec2){(float)distance, 0}), 0};
        draw_bar(dot, (Vec2){11, 11}, colour_fade(presentation->colours->ink, 0.6F), out);
        draw_bar(dot, (Vec2){7, 7}, colour, out);
    }
}

static void draw_ring(const FishingWorld *world, const FishingPresentation *presentation,
                      const FishingPlayer *player, const Fish *fish, DrawList *out)
{
    const Sprite *ring = world->rules->art.ring;
    const SeatPresentation *seat = &presentation->seats[player->seat];
    const bool is_sighted = player->mark.in_sights && player->mark.nearest.serial == fish->serial;
    const Colour colour =
        colour_mix(presentation->looks->seats[player->seat], WHITE, is_sighted ? 0.55F : 0.15F);
    float scale = 1;
    const float body = 2 * fish_hitbox(world->rules, fish, &scale)->radius * scale;
    /* A new one closes in from afar, to draw the eye. */
    const float arriving = 1 - ease_share((float)player->mark.age, 0, 14);
    const float width = clamp(body, LEAST_RING, GREATEST_RING) *
                        ((is_sighted ? 0.86F : 1) + 1.1F * arriving * arriving +
                         0.2F * (float)seat->hit_pulse / PULSE_TICKS);
    Placement placement = placed_on((Pose){fish->pose.at, 0}, width / ring->width);
    placement.tint = colour_fade(colour, 1 - 0.7F * arriving);
    draw_frame(out, ring->frames, placement);

    char number[8];
    snprintf(number, sizeof number, "%u", player->seat + 1U);
    const Pose tag =
        pose_within((Pose){fish->pose.at, player->turret.place.angle}, (Vec2){0, width / 2 + 4});
    if (world->seat_count > 1) {
        draw_bar(tag, (Vec2){34, 28}, presentation->colours->ink, out);
        draw_bar(tag, (Vec2){30, 24}, colour, out);
        draw_text(out, number, tag,
                  &(TextStyle){presentation->fonts->heavy, 22, presentation->colours->ink,
                               .max_width = 26});
    }
}

/* A streak goes on past the mark, and a gap opens between the two. */
static void draw_near_miss(const FishingArt *art, const TimedEvent *miss, DrawList *out)
{
    const float age = (float)(NEAR_MISS_TICKS - miss->timer);
    Placement swish = placed_on(pose_within(miss->event.pose, (Vec2){2.5F * age, 0}), 1);
    const Vec2 aside = vec2_subtract(miss->event.other, miss->event.pose.at);
    /* It curves away from the mark. */
    swish.scale.y = vec2_dot(aside, vec2_from_angle(miss->event.pose.angle + PI / 2)) > 0 ? 1 : -1;
    swish.tint = colour_fade(WHITE, ease_share((float)miss->timer, 0, NEAR_MISS_TICKS / 2.0F));
    draw_frame(out, art->swish->frames, swish);
}

void draw_marks(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const Sea *sea = &world->sea;
    /* The pages of attract mode have enough going on beneath them. */
    if (world->rules->mark.multiplier == 0 || world->demo || world->load > 0) {
        return;
    }
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        if (player->purse.shots == 0 || weapon_takes_cannon(&player->weapon) ||
            player->stunned > 0) {
            continue;
        }
        Vec2 at;
        if (player->turret.target == 0) {
            draw_sights(
                presentation, player,
                target_find(&sea->fish, &sea->weak_points, player->mark.nearest, &at) ? &at : NULL,
                out);
        }
        const uint32_t ringed[] = {player->mark.fish, player->threat.serial};
        for (size_t i = 0; i < COUNT_OF(ringed); i++) {
            const Fish *fish =
                target_find(&sea->fish, &sea->weak_points, (Target){.serial = ringed[i]}, &at);
            if (fish) {
                draw_ring(world, presentation, player, fish, out);
            }
        }
    }
    for (const TimedEvent *miss = presentation->near_misses.items;
         miss < presentation->near_misses.items + TIMED_EVENT_LIMIT; miss++) {
        if (miss->timer > 0) {
            draw_near_miss(&world->rules->art, miss, out);
        }
    }
}
