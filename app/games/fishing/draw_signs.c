#include "app/games/fishing/draw.h"
#include "app/games/shared/seat_ui.h"
#include "app/games/shared/table.h"

enum {
    PROMPT_DISTANCE = 208, /* in front of a seat */
    PROMPT_WIDTH = 380,
    WARNING_DISTANCE = 380,
    HEALTH_WIDTH = 340,
    THROB_TICKS = 72,
};

typedef struct SeatPrompt {
    Phrase heading;
    Phrase detail;
    Colour colour;
    bool urgent;
} SeatPrompt;

static SeatPrompt game_over(const SeatPresentation *seat, uint32_t place, const Translations *words)
{
    const bool placed = place > 0;
    return (SeatPrompt){
        words_fill(words, placed ? "fishing.high_score" : "fishing.game_over", "%u", place),
        words_fill(words, "fishing.points", "%u", seat->last_points),
        .colour = placed ? GOLD : WHITE};
}

/* The heading is empty if the seat needs no telling. */
static SeatPrompt prompt_for(const FishingWorld *world, const FishingPlayer *player,
                             const FishingPresentation *presentation)
{
    const SeatPresentation *seat = &presentation->seats[player->seat];
    bool can_buy = purse_has_credit(&seat->purse);
    static const PayWords keys = {"fishing.insert_coin", "fishing.insert_coins",
                                  "fishing.press_fire"};
    const Phrase next_step = seat_how_to_pay(presentation->words, &keys, &seat->purse);
    SeatPrompt prompt = {.colour = can_buy ? GREEN : GOLD, .urgent = can_buy};
    if (player->waited > 0) {
        /* The seconds are rounded up, so that it never shows 0 while there is time. */
        uint32_t left = player->turret.rules->tuning.continue_time - player->waited;
        prompt.heading = words_fill(presentation->words, "fishing.continue", "%u",

                                    (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        prompt.detail = next_step;
        prompt.urgent = true;
    } else if (seat->game_over > 0) {
        prompt = game_over(seat, world->records.signings[player->seat].all_time_place,
                           presentation->words);
    } else if (!seat->purse.playing) {
        prompt.heading = next_step;
    }
    return prompt;
}

static void draw_prompt(const FishingWorld *world, const FishingPresentation *presentation,
                        const FishingPlayer *player, DrawList *out)
{
    SeatPrompt prompt = prompt_for(world, player, presentation);
    if (!prompt.heading.text[0]) {
        return;
    }
    Pose pose = pose_within(player->turret.place, (Vec2){0, -PROMPT_DISTANCE});
    const bool has_plaque = prompt.detail.text[0];
    draw_text(out, seat_rate(presentation->words, presentation->points_per_ticket).text,
              pose_within(pose, (Vec2){0, has_plaque ? -58 : 32}),
              &(TextStyle){presentation->fonts->heavy, 23, WHITE, INK, .max_width = PROMPT_WIDTH});
    TextStyle style = {.font = presentation->fonts->heavy,
                       .size = prompt.urgent ? 40 + 2 * ease_wave(world->tick, THROB_TICKS) : 34,
                       .colour = prompt.colour,
                       .outline = INK,
                       .max_width = PROMPT_WIDTH};
    if (!has_plaque) {
        draw_text(out, prompt.heading.text, pose, &style);
        return;
    }
    draw_plaque(&world->rules->art, pose, (Vec2){PROMPT_WIDTH, 84}, 1, out);
    draw_text(out, prompt.heading.text, pose_within(pose, (Vec2){0, -15}), &style);
    style.size = 25;
    style.colour = WHITE;
    style.max_width = PROMPT_WIDTH - 40;
    draw_text(out, prompt.detail.text, pose_within(pose, (Vec2){0, 21}), &style);
}

/* A band along each long side, with the boss swimming in from both ends. */
static void draw_warning(const FishingWorld *world, const FishingPresentation *presentation,
                         DrawList *out)
{
    const float age = (float)(BOSS_WARNING_TICKS - presentation->warning);
    const float opacity = ease_share(age, 0, 12) * ease_share((float)presentation->warning, 0, 20);
    const Species *boss = &world->rules->species[presentation->warned_of];
    const Sprite *swim = boss->art.items[0].swim;
    const Phrase words = words_fill(presentation->words, "fishing.boss", "%s",
                                    species_caption(presentation->words, boss).text);
    Pose sides[2];
    for (uint32_t side = long_sides(world, sides); side-- > 0;) {
        const Pose band = pose_within(sides[side], (Vec2){0, -WARNING_DISTANCE});
        const Colour red = colour_mix(COLOUR(0x700818), COLOUR(0xC01428),
                                      0.5F + 0.5F * ease_wave(world->tick, 45));
        const float height = 128 * ease_spring(ease_share(age, 0, 12));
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
        draw_text(out, words.text, band,
                  &(TextStyle){presentation->fonts->heavy, 72, colour_fade(GOLD, opacity),
                               colour_fade(INK, opacity), .max_width = 940});
    }
}

/* It keeps beside the boss, so that it is near every player's eye. What is lost shows in the
 * colours of those who will be paid for it. */
static void draw_health(const FishingWorld *world, const Fish *boss, DrawList *out)
{
    const float margin = HEALTH_WIDTH / 2.0F;
    const Vec2 at = boss->pose.at;
    /* It fades as the boss swims off the stage. */
    const float beyond = fmaxf(fabsf(at.x - STAGE_CENTRE.x) - STAGE_CENTRE.x,
                               fabsf(at.y - STAGE_CENTRE.y) - STAGE_CENTRE.y);
    const float opacity = 1 - ease_share(beyond, -40, 120);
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
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        const float part = unit * (float)boss->damage[seat];
        draw_bar(pose_within(bar, (Vec2){length + part / 2 - margin, 0}), (Vec2){part, 6},
                 colour_fade(table_colour(seat), opacity), out);
        length += part;
    }
}

void draw_signs(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const Fish *boss = sea_boss(&world->sea);
    if (boss) {
        draw_health(world, boss, out);
    }
    /* The warning would lie right under the pages of attract mode. */
    if (presentation->warning > 0 && presentation->attract == 0) {
        draw_warning(world, presentation, out);
    }
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        draw_prompt(world, presentation, &world->players[seat], out);
    }
}
