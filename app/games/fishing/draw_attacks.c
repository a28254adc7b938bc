/* Where a boss or a chest can be hurt, and what a boss does to the seats. Beside each attack that
 * has landed, a button shows how to answer it. */
#include "app/games/fishing/draw.h"

enum { INK_DISTANCE = 340, INK_WIDTH = 640, INK_FADE_TICKS = 90, TAP_TICKS = 12 };

static void draw_weak_points(const FishingWorld *world, DrawList *out)
{
    const Sea *sea = &world->sea;
    const Sprite *sprite = world->rules->art.weak_point;
    for (uint8_t point = 1; point <= sea->weak_points.count; point++) {
        Vec2 at;
        if (target_find(&sea->fish, &sea->weak_points, (Target){sea->weak_points.bearer, point},
                        &at)) {
            const float width = 2.5F * WEAK_POINT_RADIUS + 5 * ease_wave(world->tick, 40);
            draw_frame(out, sprite->frames,
                       placed_on((Pose){at, (float)(world->tick % 480) * PI / 240},
                                 width / sprite->width));
        }
    }
}

/* A fence of light from guard to guard, which is open where one has been caught. */
static void draw_shield(const FishingWorld *world, DrawList *out)
{
    const Attacks *attacks = &world->fight.attacks;
    for (uint32_t i = 0; i < attacks->shield->count; i++) {
        const Fish *guard = fish_list_find(&world->sea.fish, attacks->guards[i]);
        const Fish *next =
            fish_list_find(&world->sea.fish, attacks->guards[(i + 1) % attacks->shield->count]);
        if (guard && next) {
            draw_between(world->rules->art.beam, 0, guard->pose.at, next->pose.at, 26,
                         colour_fade(world->rules->colours.label, 0.8F), out);
        }
    }
}

static void draw_struck(const FishingWorld *world, const FishingPresentation *presentation,
                        const FishingPlayer *player, DrawList *out)
{
    const FishingArt *art = &world->rules->art;
    const Pose place = player->turret.place;
    const float landed =
        ease_spring(1 - (float)presentation->seats[player->seat].struck / PULSE_TICKS);
    if (player->inked > 0) {
        const float left = ease_share((float)player->inked, 0, INK_FADE_TICKS);
        Placement ink =
            placed_on(pose_within(place, (Vec2){0, -INK_DISTANCE}),
                      mix(0.3F, 1, landed) * mix(0.6F, 1, left) * INK_WIDTH / art->ink->width);
        ink.tint = colour_fade(WHITE, 0.95F * fminf(1, 2 * left));
        draw_frame(out, art->ink->frames, ink);
    }
    if (player->stunned > 0) {
        const Vec2 muzzle = turret_muzzle(&player->turret).at;
        draw_frame(out, art->stars->frames,
                   placed_on((Pose){muzzle, (float)(world->tick % 80) * PI / 40},
                             170 * landed / art->stars->width));
    }
    draw_frame(out, &art->button->frames[world->tick / TAP_TICKS % 2],
               placed_on(pose_within(place, (Vec2){0, -290}), 100.0F / art->button->width));
}

void draw_attacks(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    draw_weak_points(world, out);
    if (world->fight.attacks.shield) {
        draw_shield(world, out);
    }
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        if ((player->inked > 0 || player->stunned > 0) && !world->demo) {
            draw_struck(world, presentation, player, out);
        }
    }
}
