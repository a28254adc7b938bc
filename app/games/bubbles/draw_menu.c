#include "app/games/bubbles/draw.h"
#include "app/games/bubbles/rivals.h"

enum { ROW_HEIGHT = 62, ROW_STEP = 66, TEXT_WIDTH = 340 };

static bool is_anyone_in_versus(const BubblesWorld *world)
{
    bool found = false;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        found |= rivals_is_in_versus(&world->matches[i]);
    }
    return found;
}

static void draw_mode(const LaneView *view, const Transform *card, MatchMode mode, float y)
{
    static const char *const NAMES[MODE_COUNT] = {"bubbles.adventure", "bubbles.endless",
                                                  "bubbles.versus"};
    const SharedLooks *looks = card->looks;
    const bool chosen = mode == view->match->mode;
    const Transform row =
        transform_within(card, (Vec2){0, y}, chosen ? 1 : 0.92F, chosen ? 1 : 0.8F);
    transform_box(&row, (Vec2){0}, (Vec2){TEXT_WIDTH, ROW_HEIGHT},
                  chosen ? looks->highlight : view->colours->mode_rim);
    transform_box(&row, (Vec2){0}, (Vec2){TEXT_WIDTH - 6, ROW_HEIGHT - 6},
                  chosen ? view->colours->chosen_mode : looks->outline);
    /* The bubble of Versus hops while somebody is there to be met. */
    const bool hops = chosen || (mode == MODE_VERSUS && is_anyone_in_versus(view->world));
    draw_bubble(&row, view->art, (Bubble)(2 + mode),
                (Vec2){-136, hops ? 3 * ease_wave(card->tick, 40) : 0}, 0.9F);
    transform_heading(&row, view_say(view, NAMES[mode]), (Vec2){26, 0}, 40, looks->text, 260);
}

void draw_menu(const LaneView *view, const Transform *card)
{
    static const char *const ABOUT[MODE_COUNT] = {"bubbles.from", "bubbles.goal.endless",
                                                  "bubbles.goal.duel"};
    const Match *match = view->match;
    const SharedLooks *looks = card->looks;
    const uint32_t count = lesser(view->world->context.mode_count, MODE_COUNT);
    transform_heading(card, view_say(view, "bubbles.choose"), (Vec2){-20, -172}, 34,
                      looks->highlight, 260);
    transform_number(card, (CHOOSE_TICKS - match->ticks) / TICKS_PER_SECOND, (Vec2){144, -172}, 34,
                     looks->text, 0);
    for (uint32_t mode = 0; mode < count; mode++) {
        draw_mode(view, card, (MatchMode)mode,
                  ROW_STEP * ((float)mode - (float)(count - 1) / 2) - 46);
    }
    transform_label(card, words_fill(card->words, ABOUT[match->mode], "%u", match->level + 1).text,
                    (Vec2){0, 84}, 31, looks->highlight, TEXT_WIDTH);
    /* On a table of one, it goes without saying. */
    if (count == MODE_COUNT) {
        const bool is_versus = match->mode == MODE_VERSUS;
        transform_label(card, view_say(view, is_versus ? "bubbles.not_alone" : "bubbles.alone"),
                        (Vec2){0, 122}, 31, is_versus ? looks->bad : looks->good, TEXT_WIDTH);
    }
    transform_label(card, view_say(view, "bubbles.choose_how"), (Vec2){0, 172}, 27, looks->label,
                    TEXT_WIDTH);
}
