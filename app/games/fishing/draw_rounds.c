/* Bonus rounds: how near each is, its call, its clock, a race's lanes, and the result. */
#include "app/games/fishing/draw.h"

enum { CLOCK_DISTANCE = 322, LANE_LENGTH = 1100, LANE_WIDTH = 84, RACER_LENGTH = 120 };

static const char *const TASKS[BONUS_KIND_COUNT] = {"fishing.task.shoal", "fishing.task.chest",
                                                    "fishing.task.race"};

/* In the corner to the left of each long side, which no seat has. */
static void draw_progress(const FishingWorld *world, const FishingPresentation *presentation,
                          const Transform *side)
{
    for (uint32_t i = 0; i < world->rules->round_count; i++) {
        const Sprite *icon = world->rules->rounds[i].icon;
        const Vec2 at = {30 - STAGE_CENTRE.x, -186 - 40 * (float)i};
        transform_sprite(side, icon, 0, at, 38.0F / icon->width);
        draw_meter(presentation, pose_within(side->pose, (Vec2){at.x + 58, at.y}), (Vec2){72, 14},
                   (float)world->bonus.progress[i] / BONUS_READY, presentation->looks->highlight,
                   side->out);
    }
}

static void draw_call(const FishingPresentation *presentation, const Bonus *bonus, Transform side)
{
    const BonusRound *round = bonus->round;
    side.pose = pose_within(side.pose, (Vec2){0, -SIGN_DISTANCE});
    side.scale = mix(0.4F, 1, ease_spring(ease_share((float)bonus->age, 0, 16)));
    side.opacity = ease_share((float)(BONUS_CALL_TICKS - bonus->age), 0, 12);
    draw_card(presentation, side.pose, vec2_scale((Vec2){860, 150}, side.scale), side.opacity,
              side.out);
    for (int end = -1; end <= 1; end += 2) {
        transform_sprite(&side, round->icon, 0, (Vec2){(float)end * 352, 0},
                         (124 + 6 * ease_wave(side.tick, 40)) / round->icon->width);
    }
    transform_heading(&side, round_caption(side.words, round).text, (Vec2){0, -28}, 64,
                      presentation->looks->highlight, 560);
    transform_heading(&side, words_say(side.words, TASKS[round->kind]), (Vec2){0, 38}, 32,
                      presentation->looks->text, 560);
}

static void draw_clock(const FishingPresentation *presentation, const Bonus *bonus, Transform side)
{
    const BonusRound *round = bonus->round;
    const uint32_t left = round->time - bonus->age;
    side.pose = pose_within(side.pose, (Vec2){0, -CLOCK_DISTANCE});
    draw_card(presentation, side.pose, (Vec2){440, 54}, 0.8F, side.out);
    transform_sprite(&side, round->icon, 0, (Vec2){-192, 0}, 48.0F / round->icon->width);
    transform_heading(&side, words_say(side.words, TASKS[round->kind]), (Vec2){0, -9}, 22,
                      presentation->looks->text, 310);
    draw_meter(presentation, pose_within(side.pose, (Vec2){0, 14}), (Vec2){310, 12},
               (float)left / (float)round->time, presentation->looks->highlight, side.out);
    transform_number(&side, (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, (Vec2){190, 0}, 38,
                     presentation->looks->highlight, 50);
}

/* Each side's lane is the nearer one to it, and both run the same way. */
static void draw_lane(const FishingWorld *world, const FishingPresentation *presentation,
                      uint8_t side, DrawList *out)
{
    const Bonus *bonus = &world->bonus;
    const FishingArt *art = &world->rules->art;
    const Pose lane = {
        {STAGE_CENTRE.x, STAGE_CENTRE.y + (side == 0 ? 1.0F : -1.0F) * (LANE_WIDTH / 2.0F + 3)}, 0};
    const float run = LANE_LENGTH * fminf(1, bonus->raced[side]);
    draw_bar(lane, (Vec2){LANE_LENGTH + 2 * RACER_LENGTH, LANE_WIDTH},
             colour_fade(presentation->colours->ink, 0.4F), out);
    draw_bar(pose_within(lane, (Vec2){(run - LANE_LENGTH) / 2, 0}), (Vec2){run, 14},
             bonus->is_paced[side] ? presentation->colours->label : presentation->looks->highlight,
             out);
    draw_bar(pose_within(lane, (Vec2){LANE_LENGTH / 2.0F, 0}), (Vec2){6, LANE_WIDTH},
             presentation->looks->text, out);

    /* A pace-setter is named to the side that races it. */
    const float angle = (side == 1) != bonus->is_paced[side] ? PI : 0;
    const Transform sign = transform_facing(world, presentation, (Pose){lane.at, angle}, out);
    transform_heading(
        &sign,
        words_say(sign.words, bonus->is_paced[side] ? "fishing.race.rival" : "fishing.race.yours"),
        (Vec2){0, 24}, 26, presentation->looks->text, 300);
    draw_frame(out, art->flag->frames,
               placed_on((Pose){{lane.at.x + LANE_LENGTH / 2.0F + 64, lane.at.y}, angle},
                         70.0F / art->flag->width));
    const FishArt *racer = world->rules->species[bonus->round->species].art.items;
    draw_frame(out, sprite_frame(racer->swim, bonus->age / 4 + side),
               fish_art_placement(
                   racer, pose_within(lane, (Vec2){run - (LANE_LENGTH + RACER_LENGTH) / 2.0F, 0}),
                   1.2F * RACER_LENGTH / racer->length));
}

/* A race is won by one side only. */
static const char *verdict_for(const Bonus *bonus, const FishingPlayer *player)
{
    if (bonus->round->kind != BONUS_RACE) {
        return bonus->is_won ? "fishing.result.bonus" : "fishing.result.time";
    }
    return bonus->is_won && bonus->leader == bonus_side(player) ? "fishing.result.won"
                                                                : "fishing.result.lost";
}

static void draw_results(const FishingWorld *world, const FishingPresentation *presentation,
                         DrawList *out)
{
    const Bonus *bonus = &world->bonus;
    const float opacity = ease_share((float)(BONUS_RESULT_TICKS - bonus->age), 0, 16);
    const float rolled = ease_share((float)bonus->age, 0, TICKS_PER_SECOND);
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        if (player->purse.playing) {
            draw_takings(world, presentation, player,
                         words_say(presentation->words, verdict_for(bonus, player)),
                         (uint32_t)(rolled * (float)bonus->points[player->seat]), opacity, out);
        }
    }
}

void draw_rounds(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const Bonus *bonus = &world->bonus;
    if (presentation->attract > 0 || world->load > 0) {
        return;
    }
    for (uint8_t side = 0;
         bonus->stage > BONUS_CALLED && bonus->round->kind == BONUS_RACE && side < SIDE_COUNT;
         side++) {
        draw_lane(world, presentation, side, out);
    }
    Pose sides[2];
    for (uint32_t i = long_sides(world, sides); i-- > 0;) {
        const Transform side = transform_facing(world, presentation, sides[i], out);
        draw_progress(world, presentation, &side);
        if (bonus->stage == BONUS_CALLED) {
            draw_call(presentation, bonus, side);
        } else if (bonus->stage == BONUS_ON) {
            draw_clock(presentation, bonus, side);
        }
    }
    if (bonus->stage == BONUS_RESULT) {
        draw_results(world, presentation, out);
    }
}
