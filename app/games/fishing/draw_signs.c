#include <stdio.h>

#include "app/games/fishing/draw.h"
#include "app/games/table.h"

enum {
    PROMPT_DISTANCE = 208, /* in front of a seat */
    PROMPT_WIDTH = 380,
    WARNING_DISTANCE = 380,
    HEALTH_WIDTH = 340,
    THROB_TICKS = 72,
};

typedef struct Prompt {
    char heading[32];
    char detail[64];
    Colour colour;
    bool urgent;
} Prompt;

static Prompt farewell(const SeatLooks *seat)
{
    Prompt prompt = {.heading = "GAME OVER", .colour = WHITE};
    if (seat->last_place > 0) {
        snprintf(prompt.heading, sizeof prompt.heading, "HIGH SCORE No. %u", seat->last_place);
        prompt.colour = GOLD;
    }
    snprintf(prompt.detail, sizeof prompt.detail, "%u POINTS", seat->last_points);
    return prompt;
}

/* The heading is empty if the seat needs no telling. */
static Prompt prompt_for(const Gunner *gunner, const Looks *looks)
{
    const SeatLooks *seat = &looks->seats[gunner->seat];
    bool can_buy = purse_can_buy(&seat->purse);
    const unsigned coins = seat->purse.coins_to_credit;
    char next_step[24];
    snprintf(next_step, sizeof next_step,
             can_buy     ? "PRESS FIRE"
             : coins > 1 ? "INSERT %u COINS"
                         : "INSERT COIN",
             coins);
    Prompt prompt = {.colour = can_buy ? GREEN : GOLD, .urgent = can_buy};
    if (gunner->waited > 0) {
        uint32_t left = gunner->mount.design->tuning.continue_time - gunner->waited;
        snprintf(prompt.heading, sizeof prompt.heading, "CONTINUE? %u",
                 (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        snprintf(prompt.detail, sizeof prompt.detail, "%s", next_step);
        prompt.urgent = true;
    } else if (seat->farewell > 0) {
        prompt = farewell(seat);
    } else if (!seat->purse.playing) {
        snprintf(prompt.heading, sizeof prompt.heading, "%s", next_step);
    }
    return prompt;
}

static void draw_prompt(const Rules *rules, const Looks *looks, const Gunner *gunner, DrawList *out)
{
    Prompt prompt = prompt_for(gunner, looks);
    if (!prompt.heading[0]) {
        return;
    }
    Pose pose = pose_within(gunner->mount.place, (Vec2){0, -PROMPT_DISTANCE});
    TextStyle style = {.font = looks->fonts->heavy,
                       .size = prompt.urgent ? 40 + 2 * throb(rules->tick, THROB_TICKS) : 34,
                       .colour = prompt.colour,
                       .outline = INK,
                       .max_width = PROMPT_WIDTH};
    if (!prompt.detail[0]) {
        draw_text(out, prompt.heading, pose, &style);
        return;
    }
    draw_plaque(&rules->design->art, pose, (Vec2){PROMPT_WIDTH, 84}, 1, out);
    draw_text(out, prompt.heading, pose_within(pose, (Vec2){0, -15}), &style);
    style.size = 25;
    style.colour = WHITE;
    style.max_width = PROMPT_WIDTH - 40;
    draw_text(out, prompt.detail, pose_within(pose, (Vec2){0, 21}), &style);
}

static void draw_warning(const Rules *rules, const Looks *looks, DrawList *out)
{
    const float age = (float)(BOSS_WARNING_TICKS - looks->warning);
    const float opacity = progress(age, 0, 12) * progress((float)looks->warning, 0, 20);
    const Species *boss = &rules->design->species[looks->warned_of];
    const Sprite *swim = boss->art.items[0].swim;
    char words[64];
    snprintf(words, sizeof words, "THE %s IS COMING", caption_of(boss->name).text);
    Pose sides[2];
    for (uint32_t side = long_sides(rules, sides); side-- > 0;) {
        const Pose band = pose_within(sides[side], (Vec2){0, -WARNING_DISTANCE});
        const Colour red =
            colour_mix(COLOUR(0x700818), COLOUR(0xC01428), 0.5F + 0.5F * throb(rules->tick, 45));
        const float height = 128 * spring(progress(age, 0, 12));
        draw_bar(band, (Vec2){STAGE_WIDTH, height}, colour_fade(red, 0.78F * opacity), out);
        for (int edge = -1; edge <= 1; edge += 2) {
            draw_bar(pose_within(band, (Vec2){0, (float)edge * height / 2}), (Vec2){STAGE_WIDTH, 4},
                     colour_fade(GOLD, opacity), out);
            Placement portrait =
                placed_on(pose_within(band, (Vec2){(float)edge * (720 - 0.4F * age), 0}),
                          280.0F / swim->width);
            portrait.scale.x *= (float)-edge;
            portrait.tint = colour_fade(WHITE, opacity);
            draw_frame(out, sprite_frame(swim, (uint32_t)age / 5), portrait);
        }
        draw_text(out, words, band,
                  &(TextStyle){looks->fonts->heavy, 72, colour_fade(GOLD, opacity),
                               colour_fade(INK, opacity), .max_width = 940});
    }
}

/* It keeps beside the boss, so that it is near every player's eye. What is lost shows in the
 * colours of those who will be paid for it. */
static void draw_health(const Rules *rules, const Fish *boss, DrawList *out)
{
    const float margin = HEALTH_WIDTH / 2.0F;
    const Vec2 at = boss->pose.at;
    const float beyond = fmaxf(fabsf(at.x - STAGE_CENTRE.x) - STAGE_CENTRE.x,
                               fabsf(at.y - STAGE_CENTRE.y) - STAGE_CENTRE.y);
    const float opacity = 1 - progress(beyond, -40, 120);
    const Pose bar = {{roundf(clamp(at.x, margin + 20, STAGE_WIDTH - margin - 20)),
                       roundf(clamp(at.y - 130, 150, STAGE_HEIGHT - 150))},
                      0};
    const float unit = HEALTH_WIDTH / (float)boss->full_hit_points;
    draw_bar(bar, (Vec2){HEALTH_WIDTH + 12, 34}, colour_fade(COLOUR(0x4A1A02), opacity), out);
    draw_bar(bar, (Vec2){HEALTH_WIDTH + 8, 30}, colour_fade(GOLD, opacity), out);
    draw_bar(bar, (Vec2){HEALTH_WIDTH + 2, 24}, colour_fade(INK, opacity), out);
    float length = unit * (float)boss->hit_points;
    const Pose left = pose_within(bar, (Vec2){length / 2 - margin, 0});
    draw_bar(left, (Vec2){length, 22}, colour_fade(COLOUR(0xD81830), opacity), out);
    draw_bar(pose_within(left, (Vec2){0, -5}), (Vec2){length, 8}, colour_fade(RED, opacity), out);
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        const float part = unit * (float)boss->damage[seat];
        draw_bar(pose_within(bar, (Vec2){length + part / 2 - margin, 0}), (Vec2){part, 6},
                 colour_fade(table_colour(seat), opacity), out);
        length += part;
    }
}

void draw_signs(const Rules *rules, const Looks *looks, DrawList *out)
{
    const Fish *boss = sea_boss(&rules->sea);
    if (boss) {
        draw_health(rules, boss, out);
    }
    if (looks->warning > 0 && looks->attract == 0) {
        draw_warning(rules, looks, out);
    }
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        draw_prompt(rules, looks, &rules->gunners[seat], out);
    }
}
