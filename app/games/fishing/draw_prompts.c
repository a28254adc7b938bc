/* What each seat should do next: pay, learn the controls, continue, or sign a record. */
#include "app/games/fishing/draw.h"
#include "app/games/fishing/nearly_won.h"
#include "app/games/shared/seat_ui.h"

enum {
    PROMPT_DISTANCE = 208, /* in front of a seat */
    PROMPT_WIDTH = 380,
    THROB_TICKS = 72,
    LETTER_PITCH = 74,
};

typedef struct SeatPrompt {
    Phrase heading;
    Phrase detail;
    Colour colour;
    bool urgent;
} SeatPrompt;

static SeatPrompt game_over(const FishingPresentation *presentation, const Signing *result)
{
    const Translations *words = presentation->words;
    SeatPrompt prompt = {words_fill(words, "fishing.game_over", "%s", ""),
                         words_fill(words, "fishing.points", "%u", result->score),
                         .colour = presentation->looks->highlight};
    if (result->all_time_place > 0) {
        prompt.heading = words_fill(words, "fishing.high_score", "%u", result->all_time_place);
    } else if (result->today_place > 0) {
        prompt.heading = words_fill(words, "fishing.today_score", "%u", result->today_place);
    } else {
        prompt.colour = presentation->looks->text;
    }
    return prompt;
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
    SeatPrompt prompt = {.colour =
                             can_buy ? presentation->looks->good : presentation->looks->highlight,
                         .urgent = can_buy};
    if (player->waited > 0) {
        /* The seconds are rounded up, so that it never shows 0 while there is time. */
        uint32_t left = player->turret.rules->tuning.continue_time - player->waited;
        prompt.heading = words_fill(presentation->words, "fishing.continue", "%u",

                                    (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        prompt.detail = next_step;
        prompt.urgent = true;
    } else if (seat->game_over > 0) {
        prompt = game_over(presentation, &world->records.signings[player->seat]);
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
              &(TextStyle){presentation->fonts->heavy, 23, presentation->looks->text,
                           presentation->colours->ink, .max_width = PROMPT_WIDTH});
    TextStyle style = {.font = presentation->fonts->heavy,
                       .size = prompt.urgent ? 40 + 2 * ease_wave(world->tick, THROB_TICKS) : 34,
                       .colour = prompt.colour,
                       .outline = presentation->colours->ink,
                       .max_width = PROMPT_WIDTH};
    if (!has_plaque) {
        draw_text(out, prompt.heading.text, pose, &style);
        return;
    }
    draw_plaque(&world->rules->art, pose, (Vec2){PROMPT_WIDTH, 84}, 1, out);
    draw_text(out, prompt.heading.text, pose_within(pose, (Vec2){0, -15}), &style);
    style.size = 25;
    style.colour = presentation->looks->text;
    style.max_width = PROMPT_WIDTH - 40;
    draw_text(out, prompt.detail.text, pose_within(pose, (Vec2){0, 21}), &style);
}

static Phrase prospect_words(const FishingPlayer *player, NearlyWon nearly,
                             const Translations *words)
{
    static const char *const KEYS[] = {
        [PROSPECT_BOSS] = "fishing.nearly.boss",     [PROSPECT_ROUND] = "fishing.nearly.round",
        [PROSPECT_RECORD] = "fishing.nearly.record", [PROSPECT_MISSION] = "fishing.nearly.mission",
        [PROSPECT_WEAPON] = "fishing.nearly.weapon", [PROSPECT_TICKET] = "fishing.nearly.ticket"};
    const Mission *mission = mission_of(&player->mission, player->turret.rules);
    return words_fill(words, KEYS[nearly.prospect], "%u\t%u", nearly.left,
                      mission ? mission->points * mark_multiplier(&player->mark) : 0);
}

/* Beyond the offer to continue: what is nearly won, and the multiplier that stopping would lose. */
static void draw_prospect(const FishingWorld *world, const FishingPresentation *presentation,
                          const FishingPlayer *player, DrawList *out)
{
    const NearlyWon nearly = nearly_won(world, player, presentation->points_per_ticket);
    if (nearly.prospect == PROSPECT_NONE) {
        return;
    }
    const Pose card = pose_within(player->turret.place, (Vec2){0, -PROMPT_DISTANCE - 108});
    draw_plaque(&world->rules->art, card, (Vec2){PROMPT_WIDTH + 40, 66}, 1, out);
    TextStyle style = {presentation->fonts->heavy, 24, presentation->looks->highlight,
                       presentation->colours->ink, .max_width = PROMPT_WIDTH - 20};
    draw_text(out, prospect_words(player, nearly, presentation->words).text,
              pose_within(card, (Vec2){0, -11}), &style);
    draw_meter(presentation, pose_within(card, (Vec2){0, 16}), (Vec2){280, 14}, nearly.share,
               presentation->looks->good, out);
    if (player->mark.steps > 0) {
        style.size = 28;
        style.colour = presentation->looks->good;
        draw_text(out,
                  words_fill(presentation->words, "fishing.nearly.keep", "%u",
                             mark_multiplier(&player->mark))
                      .text,
                  pose_within(card, (Vec2){0, -52}), &style);
    }
}

static void draw_signing(const FishingWorld *world, const FishingPresentation *presentation,
                         const FishingPlayer *player, DrawList *out)
{
    const FishingArt *art = &world->rules->art;
    const Signing *signing = &world->records.signings[player->seat];
    const Font *font = presentation->fonts->heavy;
    const Pose card = pose_within(player->turret.place, (Vec2){0, -PROMPT_DISTANCE - 50});
    const SeatPrompt result = game_over(presentation, signing);
    draw_card(presentation, card, (Vec2){PROMPT_WIDTH, 190}, 1, out);
    draw_text(out, result.heading.text, pose_within(card, (Vec2){0, -70}),
              &(TextStyle){font, 30, presentation->looks->highlight, presentation->colours->ink,
                           .max_width = PROMPT_WIDTH - 30});
    draw_text(out, result.detail.text, pose_within(card, (Vec2){0, -38}),
              &(TextStyle){font, 23, presentation->looks->text, .max_width = PROMPT_WIDTH - 30});
    for (int i = 0; i < INITIAL_COUNT; i++) {
        const bool is_turning = i == signing->initials.cursor;
        const Pose box = pose_within(card, (Vec2){(float)((i - 1) * LETTER_PITCH), 22});
        const float rim = is_turning ? 72 + 2 * ease_wave(world->tick, THROB_TICKS / 2) : 62;
        draw_bar(box, (Vec2){rim, rim},
                 is_turning ? presentation->looks->highlight : presentation->colours->label, out);
        draw_bar(box, (Vec2){59, 59}, presentation->colours->ink, out);
        draw_text(out, (char[]){signing->initials.text[i], 0}, box,
                  &(TextStyle){font, 50,
                               i < signing->initials.cursor ? presentation->looks->highlight
                                                            : presentation->looks->text,
                               .max_width = 52});
    }
    draw_frame(out, &art->stick->frames[world->tick / 30 % 2 * 2],
               placed_on(pose_within(card, (Vec2){-150, 22}), 64.0F / art->stick->width));
    draw_frame(out, &art->button->frames[world->tick / 30 % 2],
               placed_on(pose_within(card, (Vec2){150, 22}), 64.0F / art->button->width));
    draw_text(out, words_say(presentation->words, "fishing.sign"), pose_within(card, (Vec2){0, 76}),
              &(TextStyle){presentation->fonts->label, 22, presentation->colours->label,
                           .max_width = PROMPT_WIDTH - 30});
}

/* Without a word: the stick leans towards the mark, and once that is in the sights the button is
 * pressed. */
static void draw_lesson(const FishingWorld *world, const FishingPresentation *presentation,
                        const FishingPlayer *player, DrawList *out)
{
    const FishingArt *art = &world->rules->art;
    const Mark *mark = &player->mark;
    const float opacity = ease_share((float)presentation->seats[player->seat].lesson, 0, 20);
    const bool is_turning = mark->nearest.serial != 0 && !mark->in_sights;
    const bool is_pushed = world->tick / 20 % 3 != 0;
    const int way = mark->off < 0 ? -1 : 1;
    const Pose card = pose_within(player->turret.place, (Vec2){0, -PROMPT_DISTANCE - 6});
    Placement stick = placed_on(pose_within(card, (Vec2){-130, 0}),
                                (is_turning ? 110.0F : 76.0F) / art->stick->width);
    Placement button = placed_on(pose_within(card, (Vec2){130, 0}),
                                 (is_turning ? 76.0F : 110.0F) / art->button->width);
    stick.tint = colour_fade(WHITE, opacity * (is_turning ? 1 : 0.55F));
    button.tint = colour_fade(WHITE, opacity * (is_turning ? 0.55F : 1));
    draw_frame(out, &art->stick->frames[is_turning && is_pushed ? 1 + way : 1], stick);
    draw_frame(out, &art->button->frames[!is_turning && is_pushed], button);
    /* Arrowheads run along an arc, from the cannon's line to the mark. */
    const Pose pivot = turret_pivot(&player->turret);
    for (int i = 0; is_turning && i < 3; i++) {
        const float along = ((float)i + (float)(world->tick % 30) / 30) / 3;
        const Pose radius = {pivot.at, pivot.angle + mark->off * along};
        draw_arrowhead(
            presentation,
            (Pose){pose_place(radius, (Vec2){270, 0}), radius.angle + (float)way * PI / 2}, opacity,
            out);
    }
}

void draw_prompts(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        if (world->records.signings[player->seat].is_open) {
            draw_signing(world, presentation, player, out);
            continue;
        }
        draw_prompt(world, presentation, player, out);
        if (player->waited > 0) {
            draw_prospect(world, presentation, player, out);
        } else if (presentation->seats[player->seat].lesson > 0 && player->purse.shots > 0 &&
                   !player->weapon.type) {
            draw_lesson(world, presentation, player, out);
        }
    }
}
