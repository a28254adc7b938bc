#include <stdio.h>

#include "app/games/bubbles/draw.h"

enum { CARD_Y = -70, NEWS_Y = 70, TEXT_WIDTH = 330, SHOUT_TICKS = 60, BIG_SCORE = 300 };

static void draw_tags(const View *view)
{
    for (const Tag *tag = view->own->tags; tag < view->own->tags + TAG_LIMIT; tag++) {
        if (tag->score > 0) {
            const float age = (float)tag->age;
            const Vec2 at = {clamp(tag->at.x, 80, BOARD_WIDTH - 80),
                             fmaxf(tag->at.y, 80) - age * 0.8F};
            const Easel easel = easel_within(&view->board, at, ease_spring(ease_share(age, 0, 12)),
                                             1 - ease_share(age, TAG_TICKS - 14, TAG_TICKS));
            char text[16];
            snprintf(text, sizeof text, "+%u", tag->score);
            easel_heading(&easel, text, (Vec2){0}, tag->score >= BIG_SCORE ? 58 : 38,
                          tag->score >= BIG_SCORE ? EASEL_GOLD : WHITE, 170);
        }
    }
}

/* Below the line, where it hides no bubble. */
static void shout(const View *view, MomentKind kind, const char *key, float y, Colour colour)
{
    const float age = (float)view->own->since[kind];
    if (age < SHOUT_TICKS) {
        const Easel easel =
            easel_within(&view->easel, (Vec2){0, y}, ease_spring(ease_share(age, 0, 10)),
                         1 - ease_share(age, SHOUT_TICKS - 10, SHOUT_TICKS));
        easel_heading(&easel, words_fill(easel.words, key, "%u", view->own->amounts[kind]).text,
                      (Vec2){0}, 42, colour, TEXT_WIDTH);
    }
}

static void draw_shouts(const View *view)
{
    const uint32_t *since = view->own->since;
    if (since[MOMENT_HURRY] < since[MOMENT_SHOT]) {
        shout(view, MOMENT_HURRY, "bubbles.hurry", 222, EASEL_RED);
    } else if (since[MOMENT_WARNING] < since[MOMENT_COMBO]) {
        shout(view, MOMENT_WARNING, "bubbles.warning", 222, EASEL_RED);
    } else {
        shout(view, MOMENT_COMBO, "bubbles.combo", 222, EASEL_GOLD);
    }
    shout(view, MOMENT_ATTACK, "bubbles.attack", 160, EASEL_GREEN);
    if (view->match->mode == MODE_VERSUS && !view->match->rival) {
        const Easel easel = easel_within(&view->easel, (Vec2){0, 168}, 1,
                                         0.75F + 0.25F * ease_wave(view->easel.tick, 80));
        easel_label(&easel, view_say(view, "bubbles.waiting"), (Vec2){0}, 26, WHITE, TEXT_WIDTH);
    }
}

static Easel springing(const View *view, float y)
{
    const float share = ease_share((float)view->match->ticks, 0, 14);
    return easel_within(&view->easel, (Vec2){0, y}, mix(0.5F, 1, ease_spring(share)), share);
}

static void draw_news(const View *view, const char *heading, const char *first, const char *second)
{
    const Easel easel = springing(view, NEWS_Y);
    const float height = second ? 112 : 70;
    easel_box(&easel, (Vec2){0, 30 + height / 2}, (Vec2){350, height + 4}, EASEL_GOLD);
    easel_box(&easel, (Vec2){0, 30 + height / 2}, (Vec2){346, height}, COLOUR(0x241060));
    easel_sprite(&easel, view->art->ribbon, 0, (Vec2){0}, 1);
    easel_heading(&easel, heading, (Vec2){0, -2}, 54, EASEL_GOLD, TEXT_WIDTH);
    easel_label(&easel, first, (Vec2){0, 70}, 32, WHITE, TEXT_WIDTH);
    if (second) {
        easel_label(&easel, second, (Vec2){0, 113}, 26, EASEL_GREEN, TEXT_WIDTH);
    }
}

static void draw_ready(const View *view)
{
    static const char *const GOALS[] = {"bubbles.goal.clear", "bubbles.goal.shots",
                                        "bubbles.goal.score", "bubbles.goal.endless"};
    const Match *match = view->match;
    const Level *level = &view->round->level;
    const Translations *words = view->easel.words;
    const Phrase goal = words_fill(words, GOALS[level->goal], "%u", level->target);
    if (match->rival) {
        draw_news(
            view,
            words_fill(words, "bubbles.duel", "%u\t%u", match->seat + 1, match->rival->seat + 1)
                .text,
            view_say(view, "bubbles.goal.duel"), NULL);
    } else if (match->mode == MODE_ADVENTURE) {
        draw_news(view, words_fill(words, "bubbles.level_number", "%u", match->level + 1).text,
                  goal.text,
                  level->board.springy ? view_say(view, "bubbles.springy") : view_title(view));
    } else {
        draw_news(view, view_title(view), goal.text, NULL);
    }
}

static void draw_verdict(const View *view)
{
    const Match *match = view->match;
    if (view->round->ending == ENDING_WON) {
        draw_news(view,
                  view_say(view, match->mode == MODE_VERSUS ? "bubbles.won" : "bubbles.cleared"),
                  words_fill(view->easel.words, "bubbles.bonus", "%u", match->bonus).text, NULL);
    } else if (match_is_saved(match)) {
        draw_news(view, view_say(view, "bubbles.saved"), view_say(view, "bubbles.crossed"),
                  words_fill(view->easel.words, "bubbles.still_safe", "%u", match->safe).text);
    } else {
        const bool crossed = view->round->ending == ENDING_CROSSED;
        draw_news(view, view_say(view, "bubbles.oh_no"),
                  view_say(view, crossed ? "bubbles.crossed" : "bubbles.again"), NULL);
    }
}

static void draw_modes(const View *view, const Easel *card)
{
    static const char *const NAMES[MODE_COUNT] = {"bubbles.adventure", "bubbles.endless",
                                                  "bubbles.versus"};
    static const char *const ABOUT[MODE_COUNT] = {"bubbles.from", "bubbles.goal.endless",
                                                  "bubbles.goal.duel"};
    const Match *match = view->match;
    const uint32_t count = view->festival->house.mode_count;
    easel_heading(card, view_say(view, "bubbles.choose"), (Vec2){0, -164}, 36, EASEL_GOLD, 290);
    for (uint32_t mode = 0; mode < count && mode < MODE_COUNT; mode++) {
        const bool chosen = mode == match->mode;
        const Easel row =
            easel_within(card, (Vec2){0, 86 * (float)mode - 43 * (float)(count - 1) - 6},
                         chosen ? 1 : 0.9F, chosen ? 1 : 0.7F);
        easel_box(&row, (Vec2){0}, (Vec2){336, 80}, chosen ? EASEL_GOLD : COLOUR(0x6850B8));
        easel_box(&row, (Vec2){0}, (Vec2){330, 74}, chosen ? COLOUR(0xC81C48) : EASEL_INK);
        draw_bubble(&row, view->art, (Bubble)(2 + mode),
                    (Vec2){-128, chosen ? 3 * ease_wave(card->tick, 40) : 0}, 1);
        easel_heading(&row, view_say(view, NAMES[mode]), (Vec2){32, -14}, 34, WHITE, 240);
        easel_label(&row, words_fill(card->words, ABOUT[mode], "%u", match->level + 1).text,
                    (Vec2){32, 20}, 22, EASEL_GOLD, 240);
    }
    easel_label(card, view_say(view, "bubbles.choose_how"), (Vec2){0, 144}, 22, EASEL_MIST,
                TEXT_WIDTH);
    easel_number(card, (CHOOSE_TICKS - match->ticks) / TICKS_PER_SECOND, (Vec2){0, 178}, 28,
                 EASEL_GOLD, 0);
}

static void draw_card(const View *view)
{
    const Match *match = view->match;
    const Easel card = springing(view, CARD_Y);
    easel_sprite(&card, view->art->card, 0, (Vec2){0}, 1);
    if (match->phase == PHASE_CHOOSING) {
        draw_modes(view, &card);
    } else if (match->phase == PHASE_OFFER) {
        placard_offer(&card, &match->offer, &view->pageant->input.seats[match->seat].purse);
    } else if (match->phase == PHASE_INITIALS) {
        placard_initials(&card, &match->initials, match_score(match), match->place);
    } else {
        placard_ranking(&card, &view->festival->house.ranking, match->place);
        easel_sprite(&card, view->art->ribbon, 0, (Vec2){0, 262}, 0.9F);
        easel_heading(&card, view_say(view, "bubbles.over"), (Vec2){0, 260}, 48, EASEL_GOLD, 300);
    }
}

void draw_messages(const View *view)
{
    draw_tags(view);
    switch (view->match->phase) {
    case PHASE_DEMO:
        draw_vacancy(view);
        break;
    case PHASE_READY:
        draw_ready(view);
        break;
    case PHASE_PLAYING:
        draw_shouts(view);
        break;
    case PHASE_VERDICT:
        draw_verdict(view);
        break;
    default:
        draw_card(view);
        break;
    }
}
