#include "app/games/bubbles/draw.h"

enum { CARD_Y = -70, NOTICE_Y = 70, TEXT_WIDTH = 330, CALLOUT_TICKS = 60, BIG_SCORE = 300 };

static void draw_popups(const LaneView *view)
{
    for (const ScorePopup *popup = view->own->popups; popup < view->own->popups + POPUP_LIMIT;
         popup++) {
        if (popup->score > 0) {
            const float age = (float)popup->age;
            /* It floats up, kept clear of the walls and the roof. */
            const Vec2 at = {clamp(popup->at.x, 80, BOARD_WIDTH - 80),
                             fmaxf(popup->at.y, 80) - age * 0.8F};
            const Transform transform =
                transform_popup(&view->board, at, age, (PopupTiming){POPUP_TICKS, 12, 14});
            const Phrase score = words_fill(transform.words, "bubbles.plus", "%u", popup->score);
            transform_heading(
                &transform, score.text, (Vec2){0}, popup->score >= BIG_SCORE ? 58 : 38,
                popup->score >= BIG_SCORE ? view->looks->highlight : view->looks->text, 170);
        }
    }
}

/* Below the line, where it hides no bubble. */
static void draw_callout(const LaneView *view, BubblesEventKind kind, const char *key, float y,
                         Colour colour)
{
    const float age = (float)view->own->since[kind];
    if (age < CALLOUT_TICKS) {
        const Transform transform = transform_popup(&view->transform, (Vec2){0, y}, age,
                                                    (PopupTiming){CALLOUT_TICKS, 10, 10});
        transform_heading(&transform,
                          words_fill(transform.words, key, "%u", view->own->amounts[kind]).text,
                          (Vec2){0}, 42, colour, TEXT_WIDTH);
    }
}

static void draw_callouts(const LaneView *view)
{
    const uint32_t *since = view->own->since;
    /* These three share one place. A hurry has it until the shot is fired, and otherwise the newer
     * of the other two. */
    if (since[BUBBLES_EVENT_HURRY] < since[BUBBLES_EVENT_SHOT]) {
        draw_callout(view, BUBBLES_EVENT_HURRY, "bubbles.hurry", 222, view->looks->bad);
    } else if (since[BUBBLES_EVENT_WARNING] < since[BUBBLES_EVENT_COMBO]) {
        draw_callout(view, BUBBLES_EVENT_WARNING, "bubbles.warning", 222, view->looks->bad);
    } else {
        draw_callout(view, BUBBLES_EVENT_COMBO, "bubbles.combo", 222, view->looks->highlight);
    }
    draw_callout(view, BUBBLES_EVENT_ATTACK, "bubbles.attack", 160, view->looks->good);
    if (view->match->mode == MODE_VERSUS && !view->match->rival) {
        const Transform transform =
            transform_within(&view->transform, (Vec2){0, 168}, 1,
                             0.75F + 0.25F * ease_wave(view->transform.tick, 80));
        transform_label(&transform, view_say(view, "bubbles.waiting"), (Vec2){0}, 26,
                        view->looks->text, TEXT_WIDTH);
    }
}

/* A card springs open at the start of each phase. */
static Transform springing(const LaneView *view, float y)
{
    const float share = ease_share((float)view->match->ticks, 0, 14);
    return transform_within(&view->transform, (Vec2){0, y}, mix(0.5F, 1, ease_spring(share)),
                            share);
}

/* A heading on a ribbon, over a box with one line or two. `second` may be NULL. */
static void draw_notices(const LaneView *view, const char *heading, const char *first,
                         const char *second)
{
    const Transform transform = springing(view, NOTICE_Y);
    const float height = second ? 112 : 70;
    transform_box(&transform, (Vec2){0, 30 + height / 2}, (Vec2){350, height + 4},
                  view->looks->highlight);
    transform_box(&transform, (Vec2){0, 30 + height / 2}, (Vec2){346, height},
                  view->colours->notice);
    transform_sprite(&transform, view->art->ribbon, 0, (Vec2){0}, 1);
    transform_heading(&transform, heading, (Vec2){0, -2}, 54, view->looks->highlight, TEXT_WIDTH);
    transform_label(&transform, first, (Vec2){0, 70}, 32, view->looks->text, TEXT_WIDTH);
    if (second) {
        transform_label(&transform, second, (Vec2){0, 113}, 26, view->looks->good, TEXT_WIDTH);
    }
}

static void draw_ready(const LaneView *view)
{
    static const char *const GOALS[] = {"bubbles.goal.clear", "bubbles.goal.shots",
                                        "bubbles.goal.score", "bubbles.goal.endless"};
    const Match *match = view->match;
    const BubblesLevel *level = &view->round->level;
    const Translations *words = view->transform.words;
    const Phrase goal = words_fill(words, GOALS[level->goal], "%u", level->target);
    if (match->rival) {
        draw_notices(
            view,
            words_fill(words, "bubbles.duel", "%u\t%u", match->seat + 1, match->rival->seat + 1)
                .text,
            view_say(view, "bubbles.goal.duel"), NULL);
    } else if (match->mode == MODE_ADVENTURE) {
        draw_notices(view, words_fill(words, "bubbles.level_number", "%u", match->level + 1).text,
                     goal.text,
                     level->board.springy ? view_say(view, "bubbles.springy") : view_title(view));
    } else {
        draw_notices(view, view_title(view), goal.text, NULL);
    }
}

static void draw_result(const LaneView *view)
{
    const Match *match = view->match;
    if (view->round->result == RESULT_WON) {
        draw_notices(
            view, view_say(view, match->mode == MODE_VERSUS ? "bubbles.won" : "bubbles.cleared"),
            words_fill(view->transform.words, "bubbles.bonus", "%u", match->bonus).text, NULL);
    } else if (match_is_saved(match)) {
        draw_notices(
            view, view_say(view, "bubbles.saved"), view_say(view, "bubbles.crossed"),
            words_fill(view->transform.words, "bubbles.still_safe", "%u", match->safe).text);
    } else {
        const bool crossed = view->round->result == RESULT_CROSSED;
        draw_notices(view, view_say(view, "bubbles.oh_no"),
                     view_say(view, crossed ? "bubbles.crossed" : "bubbles.again"), NULL);
    }
}

static void draw_modes(const LaneView *view, const Transform *card)
{
    static const char *const NAMES[MODE_COUNT] = {"bubbles.adventure", "bubbles.endless",
                                                  "bubbles.versus"};
    static const char *const ABOUT[MODE_COUNT] = {"bubbles.from", "bubbles.goal.endless",
                                                  "bubbles.goal.duel"};
    const Match *match = view->match;
    const uint32_t count = view->world->context.mode_count;
    transform_heading(card, view_say(view, "bubbles.choose"), (Vec2){0, -164}, 36,
                      card->looks->highlight, 290);
    for (uint32_t mode = 0; mode < count && mode < MODE_COUNT; mode++) {
        const bool chosen = mode == match->mode;
        const Transform row =
            transform_within(card, (Vec2){0, 86 * (float)mode - 43 * (float)(count - 1) - 6},
                             chosen ? 1 : 0.9F, chosen ? 1 : 0.7F);
        transform_box(&row, (Vec2){0}, (Vec2){336, 80},
                      chosen ? card->looks->highlight : view->colours->mode_rim);
        transform_box(&row, (Vec2){0}, (Vec2){330, 74},
                      chosen ? view->colours->chosen_mode : card->looks->outline);
        draw_bubble(&row, view->art, (Bubble)(2 + mode),
                    (Vec2){-128, chosen ? 3 * ease_wave(card->tick, 40) : 0}, 1);
        transform_heading(&row, view_say(view, NAMES[mode]), (Vec2){32, -14}, 34, card->looks->text,
                          240);
        transform_label(&row, words_fill(card->words, ABOUT[mode], "%u", match->level + 1).text,
                        (Vec2){32, 20}, 22, card->looks->highlight, 240);
    }
    transform_label(card, view_say(view, "bubbles.choose_how"), (Vec2){0, 144}, 22,
                    card->looks->label, TEXT_WIDTH);
    transform_number(card, (CHOOSE_TICKS - match->ticks) / TICKS_PER_SECOND, (Vec2){0, 178}, 28,
                     card->looks->highlight, 0);
}

/* Every phase that has a card over the board: the modes, the offer, the initials and the end. */
static void draw_card(const LaneView *view)
{
    const Match *match = view->match;
    const Transform card = springing(view, CARD_Y);
    transform_sprite(&card, view->art->card, 0, (Vec2){0}, 1);
    if (match->phase == PHASE_CHOOSING) {
        draw_modes(view, &card);
    } else if (match->phase == PHASE_OFFER) {
        lane_ui_offer(&card, &match->offer, &view->presentation->input.seats[match->seat].purse);
    } else if (match->phase == PHASE_INITIALS) {
        lane_ui_initials(&card, &match->initials, match_score(match), match->place);
    } else {
        lane_ui_ranking(&card, &view->world->context.ranking, match->place);
        transform_sprite(&card, view->art->ribbon, 0, (Vec2){0, 262}, 0.9F);
        transform_heading(&card, view_say(view, "bubbles.over"), (Vec2){0, 260}, 48,
                          view->looks->highlight, 300);
    }
}

void draw_messages(const LaneView *view)
{
    draw_popups(view);
    switch (view->match->phase) {
    case PHASE_DEMO:
        draw_free_lane(view);
        break;
    case PHASE_READY:
        draw_ready(view);
        break;
    case PHASE_PLAYING:
        draw_callouts(view);
        break;
    case PHASE_RESULT:
        draw_result(view);
        break;
    default:
        draw_card(view);
        break;
    }
}
