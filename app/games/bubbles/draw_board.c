#include "app/games/bubbles/draw.h"

enum { DOT_PITCH = 24, GUIDE_START = 100, DASH_COUNT = 16, TILE = 2 * BUBBLE_RADIUS };

static bool is_warned(const LaneView *view)
{
    const Round *round = view->round;
    return view->match->phase != PHASE_FESTIVAL && round->frozen == 0 &&
           rows_shots_to_push(round) <= WARNING_SHOTS && round->result == RESULT_NONE;
}

/* A shot's knock runs through the bubbles near it, and dies away. */
static Vec2 wobble(const LaneView *view, Vec2 at)
{
    const float age = (float)view->own->since[BUBBLES_EVENT_STICK];
    const Vec2 away = vec2_subtract(at, view->own->impact);
    const float distance = vec2_length(away);
    const float strength = (1 - ease_share(age, 0, 22)) * (1 - ease_share(distance, 0, 190));
    if (distance < 1 || strength == 0) {
        return (Vec2){0};
    }
    return vec2_scale(away, 9 * strength * sinf(age * 0.55F) / distance);
}

/* How far all that hangs is from its place: a new row slides in from under the roof. */
static Vec2 sway(const LaneView *view)
{
    const uint64_t tick = view->transform.tick;
    /* The board trembles in bursts while a new row is about to come. */
    const float tremble = is_warned(view) && tick % 50 < 24 ? 1.6F : 0;
    return (Vec2){roundf((view->own->shake + tremble) * ease_wave(tick, 5)),
                  -ROW_PITCH * (1 - ease_spring(view_since(view, BUBBLES_EVENT_PUSH, PUSH_TICKS)))};
}

static void draw_cell(const LaneView *view, const Transform *transform, BoardCell cell)
{
    const Round *round = view->round;
    const Bubble bubble = round->board.bubbles[cell];
    Vec2 at = board_centre(&round->board, cell);
    at = vec2_add((Vec2){at.x, roundf(at.y)}, wobble(view, at));
    /* A rival's bubble rises from the floor. */
    if (view->own->arriving[cell]) {
        at.y = mix(BOARD_FLOOR, at.y,
                   ease_smooth(view_since(view, BUBBLES_EVENT_ARRIVAL, PUSH_TICKS)));
    }
    /* At the start of a round the bubbles spring up in a wave, from the top left. */
    const float delay = (float)cell_row(cell) * 3 + (float)(cell % BOARD_COLUMNS);
    float scale =
        ease_spring(ease_share((float)view->own->since[BUBBLES_EVENT_READY], delay, delay + 14));
    /* A compact lane has no roof to hide a new row, which swells as it comes instead. */
    if (view_is_compact(view) && cell_row(cell) == 0) {
        scale *= view_since(view, BUBBLES_EVENT_PUSH, PUSH_TICKS / 3.0F);
    }
    if (!bubble_is_colour(bubble)) {
        const float beat = ease_wave(view->transform.tick + cell * 7U, 50);
        draw_tinted(transform, view->art->glow, at, (1.7F + 0.2F * beat) * scale,
                    bubble_tint(view->colours, bubble), BLEND_ADD);
        scale *= 1 + 0.04F * beat;
    }
    /* A lost board turns to stone from the bottom up. */
    const float risen = view_since(view, BUBBLES_EVENT_FAILED, 50) * (BOARD_ROWS + 2);
    const bool stone = round->result > RESULT_WON && !match_is_saved(view->match) &&
                       risen > (float)(BOARD_ROWS - cell_row(cell));
    transform_frame(
        transform, sprite_frame(view->art->bubbles, bubble - 1U),
        (Placement){at, 0, {scale, scale}, stone ? view->colours->stone : WHITE, BLEND_OVER});
}

static void draw_bumper(const LaneView *view, const Transform *transform, Bumper bumper)
{
    const Vec2 spine = vec2_subtract(bumper.to, bumper.from);
    const Sprite *bar = view->art->bumper;
    /* One bar is stretched to the bumper's length, and a knob hides each end. */
    transform_frame(transform, bar->frames,
                    (Placement){vec2_mix(bumper.from, bumper.to, 0.5F),
                                vec2_angle(spine),
                                {vec2_length(spine) / (float)bar->width, 1},
                                WHITE,
                                BLEND_OVER});
    transform_sprite(transform, view->art->knob, 0, bumper.from, 1);
    transform_sprite(transform, view->art->knob, 0, bumper.to, 1);
}

/* The dashed line, which flashes when bubbles come near, and the count of safe shots. */
static void draw_limit(const LaneView *view)
{
    const bool close = board_depth(&view->round->board) >= BOARD_ROWS - 1;
    const float beat = 0.5F + 0.5F * ease_wave(view->transform.tick, 30);
    const uint32_t safe = view->match->safe;
    Colour colour = colour_fade(safe > 0 ? view->looks->good : view->looks->highlight, 0.75F);
    if (close) {
        colour = colour_mix(view->colours->danger, WHITE, beat * 0.6F);
        transform_box(&view->board, (Vec2){BOARD_WIDTH / 2.0F, BOARD_LINE + 25},
                      (Vec2){BOARD_WIDTH, 44},
                      colour_fade(view->colours->danger, 0.15F + 0.25F * beat));
    }
    for (int i = 0; i < DASH_COUNT; i++) {
        const Vec2 at = {((float)i + 0.5F) * BOARD_WIDTH / DASH_COUNT, roundf(BOARD_LINE) + 3};
        transform_box(&view->board, at, (Vec2){16, 4}, colour);
    }
    if (safe > 0) {
        const Transform label =
            view_is_compact(view)
                ? transform_within(&view->board, (Vec2){68, roundf(BOARD_LINE) + 30}, 1.3F, 1)
                : transform_within(&view->board, (Vec2){BOARD_WIDTH - 70, roundf(BOARD_LINE) + 140},
                                   1, 1);
        transform_box(&label, (Vec2){0}, (Vec2){100, 32}, view->looks->good);
        transform_box(&label, (Vec2){0}, (Vec2){96, 28}, view->looks->outline);
        transform_heading(&label, words_fill(label.words, "bubbles.safe", "%u", safe).text,
                          (Vec2){0}, 20, view->looks->good, 88);
    }
}

static void draw_guide(const LaneView *view)
{
    const Round *round = view->round;
    const Trajectory *trajectory = &round->trajectory;
    const Colour tint = bubble_tint(view->colours, round->loaded);
    const float reach = fminf(trajectory->length - BUBBLE_RADIUS, round->difficulty_tuning->guide);
    /* The dots march towards the target, and fade out at the end of the guide's length. */
    const float march = (float)(view->transform.tick % DOT_PITCH);
    uint8_t bounces = 0;
    for (int dot = 0; GUIDE_START + march + (float)(dot * DOT_PITCH) < reach; dot++) {
        const float distance = GUIDE_START + march + (float)(dot * DOT_PITCH);
        const float fade = 1 - ease_share(distance - round->difficulty_tuning->guide, -90, 0);
        draw_tinted(&view->board, view->art->dot, trajectory_place(trajectory, distance, NULL),
                    view_is_compact(view) ? 1.4F : 1, colour_fade(tint, fade), BLEND_OVER);
    }
    trajectory_place(trajectory, fminf(trajectory->length, round->difficulty_tuning->guide),
                     &bounces);
    for (uint8_t i = 1; i <= bounces; i++) {
        draw_tinted(&view->board, view->art->ring, trajectory->points[i], 0.55F, tint, BLEND_OVER);
    }
    /* The landing place is shown only if the guide reaches it. */
    if (trajectory->cell != NO_CELL && trajectory->length <= round->difficulty_tuning->guide) {
        const Vec2 at = board_centre(&round->board, trajectory->cell);
        const Transform faint = transform_within(&view->board, at, 1, 0.45F);
        draw_bubble(&faint, view->art, round->loaded, (Vec2){0}, 0.72F);
        transform_frame(
            &view->board, view->art->ghost->frames,
            (Placement){
                at, (float)(view->transform.tick % 300) * PI / 150, {1, 1}, tint, BLEND_OVER});
    }
}

static void draw_ceiling(const LaneView *view, const Sprite *tile, float y)
{
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        transform_sprite(&view->board, tile, 0, (Vec2){((float)i + 0.5F) * TILE, y}, 1);
    }
}

void draw_board(const LaneView *view)
{
    const Round *round = view->round;
    const Board *board = &round->board;
    const Transform hanging = transform_within(&view->board, sway(view), 1, 1);
    const uint32_t theme = match_theme(view->match);
    const MatchPhase phase = view->match->phase;
    transform_frame(&view->transform,
                    view_is_compact(view) ? &view->presentation->compact_worlds[theme]
                                          : sprite_frame(view->art->worlds, theme),
                    placed_at((Vec2){0}));
    if (phase == PHASE_FESTIVAL) {
        draw_tinted(&view->board, view->art->glow, (Vec2){BOARD_WIDTH / 2.0F, 400}, 6,
                    colour_fade(view->colours->moon, 0.55F), BLEND_ADD);
    } else {
        draw_limit(view);
    }
    if (board->springy) {
        draw_ceiling(view, view->art->spring, 7);
    }
    for (uint8_t i = 0; i < board->bumper_count; i++) {
        draw_bumper(view, &hanging, board->bumpers[i]);
    }
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        if (board->bubbles[cell] != BUBBLE_NONE) {
            draw_cell(view, &hanging, cell);
        }
    }
    if (round->frozen > 0) {
        draw_ceiling(view, view->art->frost, 2);
    }
    if (round->turn == TURN_AIMING && round->result == RESULT_NONE &&
        (phase == PHASE_PLAYING || phase == PHASE_DEMO || phase == PHASE_FESTIVAL)) {
        draw_guide(view);
    }
}

void draw_debug_lane(const LaneView *view)
{
    const Board *board = &view->round->board;
    const Trajectory *trajectory = &view->round->trajectory;
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        if (cell % BOARD_COLUMNS < board_row_width(board, cell_row(cell))) {
            draw_tinted(&view->board, view->art->dot, board_centre(board, cell), 0.6F,
                        board_is_blocked(board, cell) ? view->looks->bad : view->looks->good,
                        BLEND_OVER);
        }
    }
    for (uint8_t i = 1; i < trajectory->count; i++) {
        transform_line(&view->board, trajectory->points[i - 1], trajectory->points[i], 2,
                       view->looks->text);
    }
}
