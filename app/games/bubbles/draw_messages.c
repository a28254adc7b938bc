#include "app/games/bubbles/draw.h"

enum { CARD_Y = -70, NOTICE_Y = 70, TEXT_WIDTH = 330, CALLOUT_TICKS = 60, BIG_SCORE = 300 };

enum { LOW_CALLOUT_Y = 222 };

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

static void draw_callout(const LaneView *view, BubblesEventKind kind, const char *key, float y,
                         Colour colour)
{
    const float age = (float)view->own->since[kind];
    if (age < CALLOUT_TICKS) {
        const Transform transform = transform_popup(&view->transform, (Vec2){0, y}, age,
                                                    (PopupTiming){CALLOUT_TICKS, 10, 10});
        /* On a compact lane, the lanterns would show through it. */
        if (view_is_compact(view) && y == LOW_CALLOUT_Y) {
            transform_box(&transform, (Vec2){0}, (Vec2){BOARD_WIDTH, 46}, view->colours->notice);
        }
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
        draw_callout(view, BUBBLES_EVENT_HURRY, "bubbles.hurry", LOW_CALLOUT_Y, view->looks->bad);
    } else if (since[BUBBLES_EVENT_WARNING] < since[BUBBLES_EVENT_COMBO]) {
        draw_callout(view, BUBBLES_EVENT_WARNING, "bubbles.warning", LOW_CALLOUT_Y,
                     view->looks->bad);
    } else {
        draw_callout(view, BUBBLES_EVENT_COMBO, "bubbles.combo", LOW_CALLOUT_Y,
                     view->looks->highlight);
    }
    if (view->round->incoming > 0 && view->match->attacker > 0) {
        transform_heading(&view->transform, view_say(view, "bubbles.answer"), (Vec2){0, 112}, 32,
                          view->looks->text, TEXT_WIDTH);
    }
    /* And these share another, which the newest has. */
    BubblesEventKind newest = BUBBLES_EVENT_ATTACK;
    for (BubblesEventKind kind = BUBBLES_EVENT_THREAT; kind <= BUBBLES_EVENT_KNOCKOUT; kind++) {
        newest = since[kind] < since[newest] ? kind : newest;
    }
    static const char *const KEYS[] = {[BUBBLES_EVENT_ATTACK] = "bubbles.attack",
                                       [BUBBLES_EVENT_THREAT] = "bubbles.threat",
                                       [BUBBLES_EVENT_BLOCK] = "bubbles.block",
                                       [BUBBLES_EVENT_KNOCKOUT] = "bubbles.knockout"};
    draw_callout(view, newest, KEYS[newest], 66,
                 newest == BUBBLES_EVENT_THREAT ? view->looks->bad : view->looks->good);
    if (view->match->mode == MODE_VERSUS && !view->match->rival && !view->match->neighbours[0]) {
        const Transform transform =
            transform_within(&view->transform, (Vec2){0, 168}, 1,
                             0.75F + 0.25F * ease_wave(view->transform.tick, 80));
        transform_label(&transform, view_say(view, "bubbles.waiting"), (Vec2){0}, 30,
                        view->looks->text, TEXT_WIDTH);
    }
}

/* A card springs open at the start of each phase. */
static Transform springing(const LaneView *view, float y)
{
    const float share = ease_share((float)view->match->ticks, 0, 14);
    return transform_within(
        &view->transform, (Vec2){0, y},
        (y == CARD_Y ? view_card_scale(view) : 1) * mix(0.5F, 1, ease_spring(share)), share);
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
        transform_label(&transform, second, (Vec2){0, 113}, 30, view->looks->good, TEXT_WIDTH);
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
        draw_notices(view, view_title(view),
                     match->mode == MODE_VERSUS ? view_say(view, "bubbles.goal.duel") : goal.text,
                     NULL);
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

static void draw_helps(const LaneView *view)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const HelpMark *help = &view->own->helps[seat];
        if (help->left > 0) {
            const Vec2 at = {clamp(help->at.x, 36, BOARD_WIDTH - 36), help->at.y};
            const Transform tag =
                transform_popup(&view->board, at, (float)(HELP_TICKS - help->left),
                                (PopupTiming){HELP_TICKS, 8, 12});
            draw_seat_tag(&tag, seat, (Vec2){0});
        }
    }
}

static void draw_festival(const LaneView *view)
{
    const Festival *festival = &view->world->festival;
    const Translations *words = view->transform.words;
    const Phrase share =
        words_fill(words, "bubbles.festival.share", "%u", view->match->guest.cleared);
    draw_helps(view);
    if (festival->phase == FESTIVAL_CALLED) {
        draw_notices(view, view_title(view), view_say(view, "bubbles.festival.goal"),
                     view_say(view, "bubbles.festival.skip"));
        transform_number(&view->transform,
                         1 + (FESTIVAL_CALL_TICKS - 1 - festival->ticks) / TICKS_PER_SECOND,
                         (Vec2){0, -40}, 110, view->colours->moon, 0);
    } else if (festival->phase == FESTIVAL_WON) {
        draw_notices(view, view_say(view, "bubbles.festival.won"),
                     words_fill(words, "bubbles.bonus", "%u", view->match->bonus).text, share.text);
    } else if (festival->phase == FESTIVAL_LOST) {
        draw_notices(view, view_say(view, "bubbles.festival.lost"), share.text, NULL);
    } else {
        transform_label(&view->transform, view_say(view, "bubbles.festival.free"), (Vec2){0, 160},
                        30, view->colours->moon, TEXT_WIDTH);
    }
}

/* Every phase that has a card over the board: the modes, the offer, the initials and the end. */
static void draw_card(const LaneView *view)
{
    const Match *match = view->match;
    const Transform card = springing(view, CARD_Y);
    transform_sprite(&card, view->art->card, 0, (Vec2){0}, 1);
    if (match->phase == PHASE_CHOOSING) {
        draw_menu(view, &card);
    } else if (match->phase == PHASE_OFFER) {
        lane_ui_offer(&card, &match->offer, &view->presentation->input.seats[match->seat].purse);
    } else if (match->phase == PHASE_INITIALS) {
        lane_ui_initials(&card, &match->initials, match_score(match), match->place,
                         match->today_place);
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
    case PHASE_FESTIVAL:
        draw_festival(view);
        break;
    case PHASE_RESULT:
        draw_result(view);
        break;
    default:
        draw_card(view);
        break;
    }
}
