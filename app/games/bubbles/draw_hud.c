#include "app/games/bubbles/draw.h"
#include "app/games/shared/seat_ui.h"

/* The places in roof.svg, from the lane's middle. */
enum { ROOF_Y = -414, TITLE_Y = -447, WELL_Y = -395, WELL_X = 153, FREE_ROOF = 7 };

enum { LANTERN_LIMIT = 10, LANTERNS_A_ROW = 5, LANTERN_PITCH = 27 };

const char *view_title(const LaneView *view)
{
    const BubblesLevel *level = &view->round->level;
    if (view->match->mode != MODE_ADVENTURE) {
        return view_say(view,
                        view->match->mode == MODE_ENDLESS ? "bubbles.endless" : "bubbles.versus");
    }
    return words_or(view->transform.words, level->title, "bubbles.level.%s", level->name);
}

static void draw_well(const LaneView *view, float x, const char *key, uint32_t number,
                      Colour colour)
{
    const float width = x == 0 ? 180 : 86;
    seat_draw_readout(&view->transform, (Vec2){x, WELL_Y - 15},
                      (Readout){view_say(view, key), number, colour, 31, width});
}

static uint32_t bubbles_left(const Board *board)
{
    uint32_t count = 0;
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        count += board->bubbles[cell] != BUBBLE_NONE;
    }
    return count;
}

/* The right well has what matters most in this round. */
static void draw_goal(const LaneView *view)
{
    const Round *round = view->round;
    const uint32_t target = round->level.target;
    if (view->match->rival) {
        draw_well(view, WELL_X, "bubbles.incoming", round->incoming,
                  round->incoming > 0 ? view->looks->bad : view->looks->text);
    } else if (round->level.goal == GOAL_NONE) {
        draw_well(view, WELL_X, "bubbles.record", view->world->context.ranking.places[0].score,
                  view->looks->text);
    } else if (round->level.goal == GOAL_SHOTS) {
        draw_well(view, WELL_X, "bubbles.shots_left", target - round->shots,
                  target - round->shots <= 3 ? view->looks->bad : view->looks->good);
    } else if (round->level.goal == GOAL_SCORE) {
        draw_well(view, WELL_X, "bubbles.needed", round->score < target ? target - round->score : 0,
                  view->looks->good);
    } else {
        draw_well(view, WELL_X, "bubbles.left", bubbles_left(&round->board), view->looks->text);
    }
}

/* One goes out for each shot that pops nothing. */
static void draw_lanterns(const LaneView *view)
{
    const Round *round = view->round;
    const Transform corner = transform_within(&view->transform, (Vec2){136, 384}, 1, 1);
    const uint32_t lit = rows_shots_to_push(round);
    if (round->frozen > 0) {
        transform_label(&corner, view_say(view, "bubbles.frozen"), (Vec2){0}, 20, view->looks->text,
                        120);
        draw_bubble(&corner, view->art, BUBBLE_FREEZE, (Vec2){-20, 38}, 0.8F);
        transform_number(&corner, round->frozen, (Vec2){26, 38}, 36,
                         bubble_tint(view->colours, BUBBLE_FREEZE), 0);
        return;
    }
    /* The label blinks when the next miss will push in a row. */
    const bool warned = lit <= WARNING_SHOTS && view->transform.tick % 30 < 18;
    transform_label(&corner, view_say(view, "bubbles.new_row"), (Vec2){0, -4}, 20,
                    warned ? view->looks->bad : view->looks->text, 120);
    for (uint32_t i = 0; i < rows_patience(round) && i < LANTERN_LIMIT; i++) {
        const uint32_t row = i / LANTERNS_A_ROW;
        const Vec2 at = {((float)(i % LANTERNS_A_ROW) - 2) * LANTERN_PITCH, 24 + 31 * (float)row};
        transform_frame(&corner, sprite_frame(view->art->lantern, i >= lit),
                        (Placement){at,
                                    0.1F * ease_wave(view->transform.tick + 9 * i, 110),
                                    {0.88F, 0.88F},
                                    WHITE,
                                    BLEND_OVER});
    }
}

void draw_hud(const LaneView *view)
{
    const Match *match = view->match;
    const Transform *transform = &view->transform;
    /* The roof has its player's colour. A free lane borrows that of one seat. */
    transform_sprite(transform, view->art->roof,
                     view->lane->state == LANE_FREE ? FREE_ROOF : view->lane->seat,
                     (Vec2){0, ROOF_Y}, 1);
    Phrase title = words_fill(transform->words, "bubbles.heading", "%u\t%s", match->seat + 1,
                              view_title(view));
    if (match->rival) {
        title = words_fill(transform->words, "bubbles.duel", "%u\t%u", match->seat + 1,
                           match->rival->seat + 1);
    }
    transform_label(transform,
                    match->phase == PHASE_DEMO ? view_say(view, "bubbles.demo") : title.text,
                    (Vec2){0, TITLE_Y}, 21, view->looks->text, 168);
    if (match->mode == MODE_ADVENTURE) {
        draw_well(view, -WELL_X, "bubbles.level", match->level + 1, view->looks->text);
    } else {
        draw_well(view, -WELL_X, "bubbles.stage", rows_stage(view->round) + 1, view->looks->text);
    }
    draw_well(view, 0, "bubbles.score", view->own->shown_score, view->looks->highlight);
    draw_goal(view);
    draw_lanterns(view);
}
