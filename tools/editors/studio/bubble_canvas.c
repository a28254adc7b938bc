#include "tools/editors/studio/bubble_canvas.h"

#include "app/games/bubbles/presentation.h"
#include "app/games/shared/transform.h"
#include "common/ui/viewport.h"

#define ICON_RUBBER "2 10 9 3 14 8 9 13 5 13 2 10; 5.5 6.5 10.5 11.5"
#define ICON_BUMPER "3 11 13 5; o 3 11 2; o 13 5 2"

enum { TOOL_WIDTH = 36, STROKE_STEPS = 32 };

static const Rect SHOWN = {-12, -12, BOARD_WIDTH + 24, BOARD_FLOOR + 52};

bool bubble_canvas_button(Ui *ui, const BubblesArt *art, Bubble bubble, Rect rect,
                          UiButtonStyle style)
{
    const bool is_clicked = ui_button(ui, rect, style);
    ui_picture(ui, rect_inset(rect, 2, 2), sprite_frame(art->bubbles, bubble - 1U));
    return is_clicked;
}

void bubble_canvas_show_tools(BubbleCanvas *canvas, Ui *ui, const BubblesArt *art, Rect bar)
{
    static const char *const NAMES[BRUSH_COUNT] = {"Rub out", "Red",    "Yellow", "Green",
                                                   "Blue",    "Purple", "White",  "Bomb",
                                                   "Rainbow", "Freeze", "Bumper"};
    static const char *const ICONS[BRUSH_COUNT] = {ICON_RUBBER, [BRUSH_BUMPER] = ICON_BUMPER};
    for (unsigned brush = 0; brush < BRUSH_COUNT; brush++) {
        const char key[] = {"0123456789B"[brush], '\0'};
        const FilePath tip = file_path("%s  (%s)", NAMES[brush], key);
        const Rect rect = rect_inset(rect_cut_left(&bar, TOOL_WIDTH), 1, -2);
        const UiButtonStyle style = {
            .icon = ICONS[brush], .tip = tip.text, .on = canvas->brush == brush, .flat = true};
        if ((style.icon ? ui_button(ui, rect, style)
                        : bubble_canvas_button(ui, art, (Bubble)brush, rect, style)) ||
            ui_take_key(ui, key)) {
            canvas->brush = brush;
        }
    }
    rect_cut_left(&bar, 16);
    ui_tick_box(ui, rect_cut_left(&bar, 72), "Mirror", &canvas->mirrors);
}

static Viewport view_in(Rect area)
{
    area.height = fminf(area.height, roundf(area.width * SHOWN.height / SHOWN.width));
    Viewport viewport = {.area = area};
    viewport_fit(&viewport, SHOWN);
    return viewport;
}

static void draw_tinted(const Transform *transform, const Sprite *sprite, Vec2 at, float scale,
                        Colour tint)
{
    transform_frame(transform, sprite->frames,
                    (Placement){at, 0, {scale, scale}, tint, BLEND_OVER});
}

static void draw_bumper(const Transform *transform, const BubblesArt *art, Bumper bumper)
{
    const Vec2 spine = vec2_subtract(bumper.to, bumper.from);
    const Vec2 stretch = {vec2_length(spine) / (float)art->bumper->width, 1};
    transform_frame(transform, art->bumper->frames,
                    (Placement){vec2_mix(bumper.from, bumper.to, 0.5F), vec2_angle(spine), stretch,
                                WHITE, BLEND_OVER});
    transform_sprite(transform, art->knob, 0, bumper.from, 1);
    transform_sprite(transform, art->knob, 0, bumper.to, 1);
}

/* Until the next ui_set_clip(), the result draws in board units. */
static Transform draw_board(Ui *ui, const Viewport *viewport, const BubblesArt *art,
                            const Board *board, uint32_t theme)
{
    ui_set_clip(ui, rect_overlap(ui->clip, viewport_rect(viewport, SHOWN)));
    viewport_enter(viewport, ui);
    const Transform transform = transform_stage(ui->list, NULL, NULL, NULL, 0);
    transform_sprite(&transform, art->worlds, theme - 1, vec2_scale(BOARD_ORIGIN, -1), 1);
    transform_box(&transform, (Vec2){BOARD_WIDTH / 2.0F, BOARD_LINE + 3}, (Vec2){BOARD_WIDTH, 3},
                  UI_WARNING);
    for (int i = 0; board->springy && i < BOARD_COLUMNS; i++) {
        transform_sprite(&transform, art->spring, 0, (Vec2){(float)(2 * i + 1) * BUBBLE_RADIUS, 7},
                         1);
    }
    for (uint8_t i = 0; i < board->bumper_count; i++) {
        draw_bumper(&transform, art, board->bumpers[i]);
    }
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        if (board->bubbles[cell] != BUBBLE_NONE) {
            transform_sprite(&transform, art->bubbles, board->bubbles[cell] - 1U,
                             board_centre(board, cell), 1);
        }
    }
    return transform;
}

void bubble_canvas_show_round(Ui *ui, const BubblesArt *art, const Round *round,
                              const ShotPlan *shot, Rect area)
{
    const Viewport viewport = view_in(area);
    const Rect clip = ui->clip;
    const Transform transform = draw_board(ui, &viewport, art, &round->board, round->level.theme);
    if (shot) {
        const Trajectory way = trajectory_of_aim(&round->board, shot->aim);
        const uint32_t frame = (shot->swap ? round->next : round->loaded) - 1U;
        for (uint8_t i = 1; i < way.count; i++) {
            transform_line(&transform, way.points[i - 1], way.points[i], 4, UI_ACCENT);
        }
        transform_sprite(&transform, art->bubbles, frame, LAUNCHER, 1);
        if (way.cell != NO_CELL) {
            const Vec2 at = board_centre(&round->board, way.cell);
            transform_sprite(&transform, art->bubbles, frame, at, 0.7F);
            draw_tinted(&transform, art->ghost, at, 1, UI_ACCENT);
        }
    }
    ui_set_clip(ui, clip);
}

/* NO_CELL where there is none that can hold a bubble. */
static BoardCell cell_at(const Board *board, Vec2 at)
{
    const Vec2 cells = level_from_board(at);
    const int row = (int)roundf(cells.y);
    const BoardCell cell = board_cell(board, row, (int)roundf(cells.x - (row % 2 ? 0.5F : 0)));
    return row >= BOARD_ROWS || cell == NO_CELL || board_is_blocked(board, cell) ? NO_CELL : cell;
}

static Vec2 mirrored(Vec2 at)
{
    return (Vec2){BOARD_WIDTH - at.x, at.y};
}

static bool dab(Board *board, Vec2 at, Bubble bubble)
{
    for (uint8_t i = 0; bubble == BUBBLE_NONE && i < board->bumper_count; i++) {
        Bumper *bumper = &board->bumpers[i];
        if (vec2_length(vec2_subtract(bumper_nearest(*bumper, at), at)) < 2 * BUMPER_RADIUS) {
            *bumper = board->bumpers[--board->bumper_count];
            return true;
        }
    }
    const BoardCell cell = cell_at(board, at);
    if (cell == NO_CELL || board->bubbles[cell] == bubble) {
        return false;
    }
    board->bubbles[cell] = bubble;
    return true;
}

/* A quick hand leaves no gaps. */
static bool stroke(BubbleCanvas *canvas, Board *board, Vec2 to, Bubble bubble)
{
    bool has_changed = false;
    for (int step = 1; step <= STROKE_STEPS; step++) {
        const Vec2 at = vec2_mix(canvas->last, to, (float)step / STROKE_STEPS);
        has_changed |= dab(board, at, bubble);
        has_changed |= canvas->mirrors && dab(board, mirrored(at), bubble);
    }
    canvas->last = to;
    return has_changed;
}

/* To half a cell across and a whole row down, within what a file allows. */
static Vec2 snapped(Vec2 at)
{
    const Vec2 cells = level_from_board(at);
    return level_to_board((Vec2){clamp(roundf(2 * cells.x) / 2, -0.5F, BOARD_COLUMNS - 0.5F),
                                 clamp(roundf(cells.y), 1, BOARD_ROWS - 1)});
}

/* It takes the place of any bubbles in its way. */
static bool add_bumper(Ui *ui, Board *board, Bumper bumper)
{
    if (vec2_length(vec2_subtract(bumper.to, bumper.from)) < BUBBLE_RADIUS) {
        ui_tell(ui, "Drag from one end of the bumper to the other.");
        return false;
    }
    if (board->bumper_count == BUMPER_LIMIT) {
        ui_warn(ui, "A level can have %d bumpers.", BUMPER_LIMIT);
        return false;
    }
    board->bumpers[board->bumper_count++] = bumper;
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        board->bubbles[cell] = board_is_blocked(board, cell) ? BUBBLE_NONE : board->bubbles[cell];
    }
    return true;
}

/* The free cells, a ring round each bubble that hangs from nothing, and the cell under the pointer.
 */
static void draw_marks(const Transform *transform, const BubblesArt *art, const Board *board,
                       BoardCell pointed)
{
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        const Vec2 at = board_centre(board, cell);
        if (cell_at(board, at) == cell && board->bubbles[cell] == BUBBLE_NONE) {
            draw_tinted(transform, art->dot, at, 0.8F, colour_fade(WHITE, 0.4F));
        }
    }
    const BoardCells loose = board_loose(board);
    for (uint8_t i = 0; i < loose.count; i++) {
        const Vec2 at = board_centre(board, loose.items[i]);
        draw_tinted(transform, art->ghost, at, 1.2F, UI_WARNING);
    }
    if (pointed != NO_CELL) {
        draw_tinted(transform, art->ghost, board_centre(board, pointed), 1.1F, WHITE);
    }
}

bool bubble_canvas_paint(BubbleCanvas *canvas, Ui *ui, const BubblesArt *art, BubblesLevel *level,
                         Rect area)
{
    Board *board = &level->board;
    const Viewport viewport = view_in(area);
    const Rect rect = viewport_rect(&viewport, SHOWN);
    const Vec2 at = viewport_to_stage(&viewport, ui->pointer);
    const UiTouch left = ui_touch(ui, ui_id(ui, "paint"), rect);
    const UiTouch right = ui_touch_with(ui, ui_id(ui, "rub out"), rect, UI_RIGHT);
    const bool lays_bumper = left.held && canvas->brush == BRUSH_BUMPER;
    ui_read_out(ui, rect, "The board");
    if (left.pressed || right.pressed) {
        canvas->last = at;
    }
    const Bumper bumper = {snapped(canvas->last), snapped(at)};
    bool has_changed = false;
    if (lays_bumper && left.released) {
        has_changed = add_bumper(ui, board, bumper);
        if (has_changed && canvas->mirrors &&
            (bumper.from.x - BOARD_WIDTH / 2.0F) * (bumper.to.x - BOARD_WIDTH / 2.0F) > 0) {
            add_bumper(ui, board, (Bumper){mirrored(bumper.from), mirrored(bumper.to)});
        }
    } else if (!lays_bumper && (left.held || right.held)) {
        has_changed = stroke(canvas, board, at, right.held ? BUBBLE_NONE : (Bubble)canvas->brush);
    }
    const Rect clip = ui->clip;
    const Transform transform = draw_board(ui, &viewport, art, board, level->theme);
    draw_marks(&transform, art, board,
               left.hovered && canvas->brush != BRUSH_BUMPER ? cell_at(board, at) : NO_CELL);
    if (lays_bumper) {
        draw_bumper(&transform, art, bumper);
    }
    ui_set_clip(ui, clip);
    return has_changed;
}
