/* What stands over each seat's panel while it plays: its mission, its multiplier, a weapon that
 * waits, and a big win. */
#include "app/games/fishing/draw.h"

enum { MISSION_WIDTH = 176, MISSION_HEIGHT = 44, PIP_PITCH = 20 };

static void draw_mission(const FishingWorld *world, const FishingPresentation *presentation,
                         const FishingPlayer *player, DrawList *out)
{
    const SeatPresentation *seat = &presentation->seats[player->seat];
    /* One that is done stays for a moment, before the next takes its place. */
    const bool is_done = seat->mission_timer > 0;
    const Mission *mission =
        is_done ? seat->mission_done : mission_of(&player->mission, world->rules);
    const uint32_t progress = is_done ? mission->count : player->mission.progress;
    const Pose chip = pose_within(player->turret.place, MISSION_PLACE);
    draw_bar(chip, (Vec2){MISSION_WIDTH + 4, MISSION_HEIGHT + 4},
             is_done ? presentation->looks->good : presentation->colours->gauge_rim, out);
    draw_bar(chip, (Vec2){MISSION_WIDTH, MISSION_HEIGHT}, presentation->colours->card, out);
    const float swell = is_done ? 0.5F * ease_share((float)seat->mission_timer,
                                                    MISSION_DONE_TICKS - 20, MISSION_DONE_TICKS)
                                : 0;
    draw_frame(
        out, mission->icon->frames,
        placed_on(pose_within(chip, (Vec2){-66, 0}), (1 + swell) * 40 / mission->icon->width));

    const char *name = is_done ? words_say(presentation->words, "fishing.mission.done")
                               : words_or(presentation->words, "", "fishing.mission.%s",
                                          MISSION_KIND_NAMES[mission->kind]);
    draw_text(out, name, pose_within(chip, (Vec2){20, -10}),
              &(TextStyle){presentation->fonts->heavy, 19,
                           is_done ? presentation->looks->good : presentation->looks->text,
                           .max_width = 126});
    const Pose bar = pose_within(chip, (Vec2){20, 11});
    draw_meter(presentation, bar, (Vec2){126, 16}, (float)progress / (float)mission->count,
               presentation->colours->mission_bar, out);
    const Phrase count =
        words_fill(presentation->words, "fishing.progress", "%u\t%u", progress, mission->count);
    draw_text(out, count.text, bar,
              &(TextStyle){presentation->fonts->heavy, 15, presentation->looks->text,
                           .outline = presentation->colours->ink});
}

/* A pip for each aimed hit towards the next step. The number shakes when it is about to fall. */
static void draw_multiplier(const FishingWorld *world, const FishingPresentation *presentation,
                            const FishingPlayer *player, DrawList *out)
{
    const MarkRules *rules = &world->rules->mark;
    const Mark *mark = &player->mark;
    const SeatPresentation *seat = &presentation->seats[player->seat];
    const bool is_top = mark_multiplier(mark) == rules->multiplier;
    const bool is_slipping = mark->steps > 0 && 3 * mark->misses >= 2 * rules->misses;
    const Pose middle = pose_within(player->turret.place, MULTIPLIER_PLACE);
    const Phrase times =
        words_fill(presentation->words, "fishing.multiplier", "%u", mark_multiplier(mark));
    const float size = 34 + 4 * (float)mark->steps + 24 * (float)seat->step_pulse / PULSE_TICKS;
    const Colour colour =
        mark->steps > 0 ? presentation->looks->highlight : presentation->colours->label;
    draw_text(
        out, times.text,
        pose_within(middle, (Vec2){-34 + (is_slipping ? 3 * ease_wave(world->tick, 10) : 0), 0}),
        &(TextStyle){presentation->fonts->heavy, size,
                     is_slipping ? presentation->colours->warning : colour,
                     .outline = presentation->colours->ink});
    for (uint32_t pip = 0; pip < rules->hits; pip++) {
        const Pose place =
            pose_within(middle, (Vec2){14 + (float)pip * PIP_PITCH * 3 / (float)rules->hits, 6});
        const float side = is_top || pip < mark->hits ? 14 : 5;
        draw_bar(place, (Vec2){18, 18}, presentation->colours->ink, out);
        draw_bar(place, (Vec2){side, side},
                 side > 5 ? presentation->looks->highlight : presentation->colours->label, out);
    }
}

/* Its meter runs down to the moment at which it fires by itself. */
static void draw_waiting_weapon(const FishingWorld *world, const FishingPresentation *presentation,
                                const FishingPlayer *player, DrawList *out)
{
    const FishingArt *art = &world->rules->art;
    const Weapon *weapon = player->weapon.type;
    const Pose chip = pose_within(player->turret.place, WEAPON_PLACE);
    draw_card(presentation, chip, (Vec2){MISSION_WIDTH, MISSION_HEIGHT + 8}, 1, out);
    draw_frame(out, weapon->icon->frames,
               placed_on(pose_within(chip, (Vec2){-64, 0}),
                         (56 + 5 * ease_wave(world->tick, 40)) / weapon->icon->width));
    draw_text(out, weapon_caption(presentation->words, weapon).text,
              pose_within(chip, (Vec2){24, -8}),
              &(TextStyle){presentation->fonts->heavy, 24, presentation->looks->highlight,
                           presentation->colours->ink, .max_width = 118});
    draw_meter(presentation, pose_within(chip, (Vec2){24, 15}), (Vec2){118, 10},
               1 - (float)player->weapon.age / (float)world->rules->carriers.patience,
               presentation->looks->highlight, out);
    draw_frame(out, &art->button->frames[world->tick / 24 % 2],
               placed_on(pose_within(player->turret.place, (Vec2){124, -196}),
                         72.0F / art->button->width));
}

static void draw_big_win(const FishingWorld *world, const FishingPresentation *presentation,
                         const FishingPlayer *player, DrawList *out)
{
    static const char *const NAMES[BIG_WIN_TIER_COUNT] = {"fishing.win.big", "fishing.win.huge",
                                                          "fishing.win.mega"};
    const Colour colours[BIG_WIN_TIER_COUNT] = {presentation->looks->highlight,
                                                presentation->colours->huge_win,
                                                presentation->colours->mega_win};
    const FishingArt *art = &world->rules->art;
    const BigWin *win = &presentation->seats[player->seat].big_win;
    const float opacity = ease_share((float)win->hold, 0, 14);
    const float size = (0.7F + 0.14F * (float)win->tier) *
                       mix(0.6F, 1, ease_spring(ease_share((float)win->tier_age, 0, 14)));
    const Pose middle = pose_within(player->turret.place, BIG_WIN_PLACE);
    Placement rays = placed_on((Pose){middle.at, (float)(world->tick % 600) * PI / 300},
                               0.5F + 0.2F * (float)win->tier);
    rays.blend = BLEND_ADD;
    rays.tint = colour_fade(colours[win->tier - 1], 0.8F * opacity);
    draw_frame(out, art->burst->frames, rays);
    draw_plaque(art, middle, vec2_scale((Vec2){380, 130}, size), opacity, out);
    draw_text(out, words_say(presentation->words, NAMES[win->tier - 1]),
              pose_within(middle, (Vec2){0, -38 * size}),
              &(TextStyle){presentation->fonts->heavy, 42 * size,
                           colour_fade(colours[win->tier - 1], opacity),
                           colour_fade(presentation->colours->ink, opacity),
                           .max_width = 340 * size});
    Placement counter = placed_on(pose_within(middle, (Vec2){0, 22 * size}), 0.8F * size);
    counter.tint = colour_fade(WHITE, opacity);
    draw_points(art->numerals, win->shown, counter, out);
}

void draw_goals(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        if (!player->purse.playing || world->demo) {
            continue;
        }
        if (world->rules->mission_count > 0) {
            draw_mission(world, presentation, player, out);
        }
        if (world->rules->mark.multiplier > 0) {
            draw_multiplier(world, presentation, player, out);
        }
        if (player->weapon.type && !player->weapon.launched) {
            draw_waiting_weapon(world, presentation, player, out);
        }
        /* The offer to continue needs that place, and so do a boss's shares and a round's result.
         */
        const bool is_taken = player->waited > 0 || world->fight.stage == FIGHT_WON ||
                              world->bonus.stage == BONUS_RESULT;
        if (presentation->seats[player->seat].big_win.tier > 0 && !is_taken) {
            draw_big_win(world, presentation, player, out);
        }
    }
}
