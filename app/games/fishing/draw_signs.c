#include <stdio.h>

#include "app/games/fishing/draw.h"
#include "common/base/memory.h"

/* In front of a seat, or of the middle of a long side. The middle of the stage is the cabinet's. */
enum {
    PROMPT_DISTANCE = 208,
    ADVICE_DISTANCE = 288,
    TITLE_DISTANCE = 412,
    PROMPT_WIDTH = 380,
    ADVICE_WIDTH = 900,
    TITLE_ASIDE = 320, /* where there are two, so that the fish show between them */
    ADVICE_TICKS = 4 * TICKS_PER_SECOND,
    ADVICE_FADE_TICKS = 12,
    THROB_TICKS = 72,
};

static const char *const ADVICE[] = {
    "Insert a coin, then press FIRE",
    "Aim with the stick, and hold FIRE to shoot",
    "POWER: a stronger, wider net that costs more",
    "The bigger the fish, the more points it brings",
};

typedef struct Prompt {
    char heading[32];
    char detail[48];
    Colour colour;
    bool urgent;
} Prompt;

static void draw_plaque(const Art *art, Pose pose, Vec2 size, float opacity, DrawList *out)
{
    Placement placement = placed_on(pose, 1);
    placement.scale = (Vec2){size.x / art->plaque->width, size.y / art->plaque->height};
    placement.tint = colour_fade(WHITE, opacity);
    draw_frame(out, art->plaque->frames, placement);
}

static float throb(uint64_t tick)
{
    return vec2_from_angle(2 * PI * (float)(tick % THROB_TICKS) / THROB_TICKS).y;
}

static void draw_title(const Rules *rules, const Looks *looks, Pose side, DrawList *out)
{
    const Art *art = &rules->design->art;
    float opacity = (float)looks->title / TITLE_FADE_TICKS;
    Placement title = placed_on(pose_within(side, (Vec2){0, -TITLE_DISTANCE}), 1);
    title.tint = colour_fade(WHITE, opacity);
    draw_frame(out, art->title->frames, title);

    Pose pose = pose_within(side, (Vec2){0, -ADVICE_DISTANCE});
    draw_plaque(art, pose, (Vec2){ADVICE_WIDTH, 52}, opacity, out);
    uint64_t tick = rules->tick + ADVICE_FADE_TICKS;
    float shown = (float)(tick % ADVICE_TICKS);
    opacity *= progress(fminf(shown, ADVICE_TICKS - shown), -2, ADVICE_FADE_TICKS);
    size_t line = tick / ADVICE_TICKS % COUNT_OF(ADVICE);
    TextStyle style = {.font = looks->fonts->heavy,
                       .size = 34,
                       .colour = colour_fade(WHITE, opacity),
                       .max_width = ADVICE_WIDTH * 0.75F};
    bool free_play = rules->gunners[0].purse.free_play;
    draw_text(out, line == 0 && free_play ? "Free play: press FIRE" : ADVICE[line], pose, &style);
}

static Prompt farewell(const Looks *looks, const Purse *played)
{
    Prompt prompt = {.heading = "GAME OVER", .colour = WHITE};
    if (looks->no_tickets || played->tickets_won == 0) {
        snprintf(prompt.detail, sizeof prompt.detail, "%u POINTS", played->score);
    } else {
        snprintf(prompt.detail, sizeof prompt.detail, "YOU WON %u TICKET%s", played->tickets_won,
                 played->tickets_won == 1 ? "" : "S");
    }
    return prompt;
}

/* The heading is empty if the seat needs no telling. */
static Prompt prompt_for(const Gunner *gunner, const Looks *looks)
{
    const SeatLooks *seat = &looks->seats[gunner->seat];
    bool can_buy = purse_can_buy(&gunner->purse);
    const unsigned coins = gunner->purse.coins_to_credit;
    char next_step[24];
    snprintf(next_step, sizeof next_step,
             can_buy     ? "PRESS FIRE"
             : coins > 1 ? "INSERT %u COINS"
                         : "INSERT COIN",
             coins);
    Prompt prompt = {.colour = can_buy ? GREEN : GOLD, .urgent = can_buy};
    if (gunner->waited > 0) {
        uint32_t left = gunner->design->tuning.continue_time - gunner->waited;
        snprintf(prompt.heading, sizeof prompt.heading, "CONTINUE? %u",
                 (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        snprintf(prompt.detail, sizeof prompt.detail, "%s", next_step);
        prompt.urgent = true;
    } else if (seat->farewell > 0) {
        prompt = farewell(looks, &seat->last_played);
    } else if (!gunner->purse.playing) {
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
    Pose pose = pose_within(gunner->place, (Vec2){0, -PROMPT_DISTANCE});
    TextStyle style = {.font = looks->fonts->heavy,
                       .size = prompt.urgent ? 40 + 2 * throb(rules->tick) : 34,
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
    draw_text(out, prompt.detail, pose_within(pose, (Vec2){0, 21}), &style);
}

void draw_signs(const Rules *rules, const Looks *looks, DrawList *out)
{
    if (looks->title > 0) {
        bool both_sides = rules->gunners[rules->seat_count - 1].place.angle != 0;
        float aside = both_sides ? TITLE_ASIDE : 0;
        draw_title(rules, looks, (Pose){{STAGE_WIDTH / 2.0F - aside, STAGE_HEIGHT}, 0}, out);
        if (both_sides) {
            draw_title(rules, looks, (Pose){{STAGE_WIDTH / 2.0F + aside, 0}, PI}, out);
        }
    }
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        draw_prompt(rules, looks, &rules->gunners[seat], out);
    }
}
