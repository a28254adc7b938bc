#include "app/games/bubbles/draw.h"
#include "app/games/shared/seat_ui.h"
#include "app/games/shared/start.h"

/* The places in roof.svg, from the lane's middle. */
enum { ROOF_Y = -414, TITLE_Y = -447, WELL_Y = -395, WELL_X = 153, FREE_ROOF = 7 };

/* And those in compact.svg. */
enum { BEAM_Y = -370, COMPACT_WELL_Y = 326, COMPACT_WELL_X = 134, COMPACT_WELL_WIDTH = 132 };

enum { LANTERN_LIMIT = 10, LANTERNS_A_ROW = 5, LANTERN_PITCH = 27 };

const char *view_title(const LaneView *view)
{
    const BubblesLevel *level = &view->round->level;
    if (view->match->phase == PHASE_FESTIVAL) {
        return view_say(view, "bubbles.festival");
    }
    if (view->match->mode != MODE_ADVENTURE) {
        return view_say(view,
                        view->match->mode == MODE_ENDLESS ? "bubbles.endless" : "bubbles.versus");
    }
    return words_or(view->transform.words, level->title, "bubbles.level.%s",
                    start_short_name(level->name));
}

/* A figure, and the key of its label. */
typedef struct Figure {
    const char *key;
    uint32_t number;
    Colour colour;
} Figure;

/* How far the game has come. */
static Figure progress_of(const LaneView *view)
{
    const Match *match = view->match;
    const Festival *festival = &view->world->festival;
    if (match->phase == PHASE_FESTIVAL) {
        const uint32_t time = view->round->tuning->festival_time;
        const uint32_t left[] = {[FESTIVAL_CALLED] = time,
                                 [FESTIVAL_PLAYING] = time - festival->ticks,
                                 [FESTIVAL_LOST] = 0};
        const uint32_t seconds = (left[festival->phase] + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        return (Figure){"bubbles.time", seconds,
                        seconds <= 5 ? view->looks->bad : view->looks->text};
    }
    if (match->mode == MODE_ADVENTURE) {
        return (Figure){"bubbles.level", match->level + 1, view->looks->text};
    }
    return (Figure){"bubbles.stage", rows_stage(view->round) + 1, view->looks->text};
}

/* What matters most in this round. */
static Figure goal_of(const LaneView *view)
{
    const Round *round = view->round;
    const SharedLooks *looks = view->looks;
    const uint32_t target = round->level.target;
    if (view->match->phase == PHASE_FESTIVAL) {
        return (Figure){"bubbles.left", festival_bubbles_left(&view->world->festival), looks->good};
    }
    if (view->match->rival) {
        return (Figure){"bubbles.incoming", round->incoming,
                        round->incoming > 0 ? looks->bad : looks->text};
    }
    if (view->match->neighbours[0]) {
        return (Figure){"bubbles.knockouts", view->match->knockouts, looks->text};
    }
    switch (round->level.goal) {
    case GOAL_NONE:
        return (Figure){"bubbles.record", view->world->context.ranking.places[0].score,
                        looks->text};
    case GOAL_SHOTS:
        return (Figure){"bubbles.shots_left", target - round->shots,
                        target - round->shots <= 3 ? looks->bad : looks->good};
    case GOAL_SCORE:
        return (Figure){"bubbles.needed", target - lesser(round->score, target), looks->good};
    default:
        return (Figure){"bubbles.left", board_count(&round->board), looks->text};
    }
}

static void draw_well(const LaneView *view, float x, Figure figure)
{
    seat_draw_readout(
        &view->transform, (Vec2){x, WELL_Y - 15},
        (Readout){view_say(view, figure.key), figure.number, figure.colour, 31, x == 0 ? 180 : 86});
}

static void draw_compact_well(const LaneView *view, float x, Figure figure)
{
    transform_label(&view->transform, view_say(view, figure.key), (Vec2){x, COMPACT_WELL_Y - 18},
                    25, view->looks->label, COMPACT_WELL_WIDTH);
    transform_number(&view->transform, figure.number, (Vec2){x, COMPACT_WELL_Y + 11}, 40,
                     figure.colour, COMPACT_WELL_WIDTH);
}

/* A bar at the top of the board: the moon as it fills, or the festival's time as it runs out. */
static void draw_moon_bar(const LaneView *view)
{
    const Festival *festival = &view->world->festival;
    float share = 0;
    if (festival->phase == FESTIVAL_WAXING && festival->pops_needed > 0 &&
        view->match->phase != PHASE_DEMO) {
        share = fminf((float)festival->pops / (float)festival->pops_needed, 1);
    } else if (festival->phase == FESTIVAL_PLAYING && view->match->phase == PHASE_FESTIVAL) {
        share = 1 - (float)festival->ticks / (float)view->round->tuning->festival_time;
    } else {
        return;
    }
    const float width = roundf(share * BOARD_WIDTH);
    transform_box(&view->board, (Vec2){BOARD_WIDTH / 2.0F, -2}, (Vec2){BOARD_WIDTH, 8},
                  view->looks->outline);
    transform_box(&view->board, (Vec2){width / 2, -2}, (Vec2){width, 6}, view->colours->moon);
    draw_tinted(&view->board, view->art->dot, (Vec2){width, -2}, 1.3F, view->colours->moon,
                BLEND_OVER);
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

/* In one row under the line, with no label. */
static void draw_compact_lanterns(const LaneView *view)
{
    const Round *round = view->round;
    const uint32_t count = round->frozen > 0 ? round->frozen : rows_patience(round);
    for (uint32_t i = 0; i < count && i < LANTERN_LIMIT; i++) {
        const Vec2 at = {BOARD_WIDTH - 18 - (float)i * LANTERN_PITCH, BOARD_LINE + 28};
        if (round->frozen > 0) {
            draw_bubble(&view->board, view->art, BUBBLE_FREEZE, at, 0.5F);
        } else {
            transform_sprite(&view->board, view->art->lantern, i >= rows_shots_to_push(round), at,
                             1);
        }
    }
}

static void draw_compact_hud(const LaneView *view, uint32_t colour, Figure score)
{
    const Figure progress = progress_of(view);
    const Phrase title = words_fill(view->transform.words, "bubbles.beam", "%s\t%u",
                                    view_say(view, progress.key), progress.number);
    transform_sprite(&view->transform, view->art->beam, colour, (Vec2){0}, 1);
    transform_sprite(&view->transform, view->art->desk, colour, (Vec2){0}, 1);
    transform_heading(&view->transform,
                      view->match->phase == PHASE_DEMO ? view_say(view, "bubbles.demo")
                                                       : title.text,
                      (Vec2){0, BEAM_Y - 2}, 26, progress.colour, 200);
    draw_compact_well(view, -COMPACT_WELL_X, score);
    draw_compact_well(view, COMPACT_WELL_X, goal_of(view));
}

static void draw_roof(const LaneView *view, uint32_t colour, Figure score)
{
    const Match *match = view->match;
    const Transform *transform = &view->transform;
    transform_sprite(transform, view->art->roof, colour, (Vec2){0, ROOF_Y}, 1);
    Phrase title = words_fill(transform->words, "bubbles.heading", "%u\t%s", match->seat + 1,
                              view_title(view));
    if (match->rival) {
        title = words_fill(transform->words, "bubbles.duel", "%u\t%u", match->seat + 1,
                           match->rival->seat + 1);
    }
    transform_label(transform,
                    match->phase == PHASE_DEMO ? view_say(view, "bubbles.demo") : title.text,
                    (Vec2){0, TITLE_Y}, 21, view->looks->text, 168);
    draw_well(view, -WELL_X, progress_of(view));
    draw_well(view, 0, score);
    draw_well(view, WELL_X, goal_of(view));
}

void draw_hud(const LaneView *view)
{
    /* A lane has its player's colour. A free one borrows that of one seat. */
    const uint32_t colour = view->lane->state == LANE_FREE ? FREE_ROOF : view->lane->seat;
    const Figure score = {"bubbles.score", view->own->shown_score, view->looks->highlight};
    (view_is_compact(view) ? draw_compact_hud : draw_roof)(view, colour, score);
    draw_moon_bar(view);
    if (view->match->phase != PHASE_FESTIVAL) {
        (view_is_compact(view) ? draw_compact_lanterns : draw_lanterns)(view);
        draw_rivals(view);
    }
}
