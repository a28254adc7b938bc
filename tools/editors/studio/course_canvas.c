#include "tools/editors/studio/course_canvas.h"

#include <string.h>

#include "app/games/ski/line.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/ui/widgets.h"

enum {
    COLUMNS = 4,
    ROWS = SEGMENT_LIMIT / COLUMNS,
    NUMBER_WIDTH = 26,
    BRUSH_WIDTH = 78,
    LENGTH_WIDTH = 84,
    KEPT_HEIGHT = 150, /* for the bars and a mistake, so that nothing moves during a stroke */
};

#define SNOW_COLOUR COLOUR(0xDCE8F8)
#define LINE_COLOUR COLOUR(0x1868E0)
#define FLIGHT_COLOUR COLOUR(0xF08010)
#define STOP_COLOUR COLOUR(0xFF3048)

static const struct {
    const char *name;
    ItemKind kind;
} BRUSHES[] = {{"Rock", ITEM_ROCK},     {"Gate", ITEM_GATE}, {"Ramp", ITEM_RAMP},
               {"Hazard", ITEM_HAZARD}, {"Gift", ITEM_GIFT}, {"Rocket", ITEM_ROCKET},
               {"Snow", ITEM_NONE}};

/* NULL for snow, and for what an older pack does not have. */
static const Frame *picture_of(CourseLooks looks, ItemKind kind)
{
    const SkiArt *art = &looks.rules->art;
    const Sprite *const sprites[ITEM_KIND_COUNT] = {[ITEM_ROCK] =
                                                        ski_level_rocks(looks.rules, looks.level),
                                                    [ITEM_GIFT] = art->gift,
                                                    [ITEM_ROCKET] = art->rocket,
                                                    [ITEM_GATE] = art->gate,
                                                    [ITEM_RAMP] = art->ramp,
                                                    [ITEM_HAZARD] = art->hazards};
    const uint32_t frame = kind == ITEM_HAZARD ? looks.level->hazard : 0;
    return sprites[kind] ? sprite_frame(sprites[kind], frame) : NULL;
}

static void resize(Segment *segment, uint32_t count)
{
    segment->count = count;
    memset(segment->cells + count, 0, (SEGMENT_LIMIT - count) * sizeof *segment->cells);
}

bool course_canvas_show_tools(CourseCanvas *canvas, Ui *ui, CourseLooks looks, Segment *segment,
                              Rect bar)
{
    for (size_t i = 0; i < COUNT_OF(BRUSHES); i++) {
        const Frame *picture = picture_of(looks, BRUSHES[i].kind);
        if (!picture && BRUSHES[i].kind != ITEM_NONE) {
            continue;
        }
        const FilePath key = file_path("%zu", i + 1);
        Rect button = rect_cut_left(&bar, BRUSH_WIDTH);
        ui_tip(ui, button, file_path("%s  (%s)", BRUSHES[i].name, key.text).text);
        if (ui_list_row(ui, button, BRUSHES[i].name, i == canvas->brush).pressed ||
            ui_take_key(ui, key.text)) {
            canvas->brush = i;
        }
        const Rect icon = rect_inset(rect_cut_left(&button, 30), 4, 3);
        if (picture) {
            ui_picture(ui, icon, picture);
        } else {
            ui_fill_rounded(ui, rect_inset(icon, 2, 2), UI_RADIUS, SNOW_COLOUR);
        }
        ui_label(ui, button, BRUSHES[i].name);
    }
    float count = (float)segment->count;
    const bool is_resized = ui_number(ui, rect_cut_right(&bar, LENGTH_WIDTH), "Length", &count,
                                      (UiRange){1, SEGMENT_LIMIT, 1, "cells", false});
    if (is_resized) {
        resize(segment, (uint32_t)roundf(count));
    }
    return is_resized;
}

/* Both lanes of a cell, from 0. */
static Rect row_of(Rect grid, uint32_t cell)
{
    Rect column = rect_column(grid, cell / ROWS, COLUMNS, UI_GAP);
    rect_cut_left(&column, NUMBER_WIDTH);
    return (Rect){column.x, rect_bottom(grid) - grid.height / ROWS * (float)(cell % ROWS + 1),
                  column.width, grid.height / ROWS};
}

static Rect square_of(Rect grid, uint32_t cell, unsigned lane)
{
    return rect_column(row_of(grid, cell), lane, 2, 0);
}

/* Painting beyond the end makes the course longer. */
static void paint_at(Segment *segment, Rect grid, Vec2 at, ItemKind kind)
{
    for (uint32_t cell = 0; cell < SEGMENT_LIMIT; cell++) {
        for (unsigned lane = 0; lane < 2; lane++) {
            if (rect_holds(square_of(grid, cell, lane), at) &&
                (cell < segment->count || kind != ITEM_NONE)) {
                segment->cells[cell].kinds[lane] = (uint8_t)kind;
                segment->count = cell < segment->count ? segment->count : cell + 1;
            }
        }
    }
}

static bool follow_stroke(CourseCanvas *canvas, Ui *ui, Segment *segment, Rect grid)
{
    const UiTouch paint = ui_touch(ui, ui_id(ui, "Paint"), grid);
    const UiTouch rub = ui_touch_with(ui, ui_id(ui, "Rub out"), grid, UI_RIGHT);
    if (!paint.held && !rub.held) {
        return false;
    }
    const Segment before = *segment;
    const Vec2 from = paint.pressed || rub.pressed ? ui->pointer : canvas->painted_to;
    /* A quick hand passes several cells between two passes. */
    const unsigned steps = (unsigned)(vec2_length(vec2_subtract(ui->pointer, from)) / 8) + 1;
    for (unsigned step = 1; step <= steps; step++) {
        paint_at(segment, grid, vec2_mix(from, ui->pointer, (float)step / (float)steps),
                 rub.held ? ITEM_NONE : BRUSHES[canvas->brush].kind);
    }
    canvas->painted_to = ui->pointer;
    return memcmp(&before, segment, sizeof before) != 0;
}

static void draw_snow(Ui *ui, const Segment *segment, Rect grid, uint32_t stop)
{
    for (uint32_t cell = 0; cell < SEGMENT_LIMIT; cell++) {
        const Rect row = row_of(grid, cell);
        const bool is_laid = cell < segment->count;
        ui_text(ui, (Rect){row.x - NUMBER_WIDTH, row.y, NUMBER_WIDTH - UI_GAP, row.height},
                file_path("%u", cell + 1).text,
                (UiTextStyle){UI_SMALL, is_laid ? UI_DIM : UI_EDGE, ALIGN_RIGHT});
        for (unsigned lane = 0; lane < 2; lane++) {
            const Rect square = square_of(grid, cell, lane);
            const Colour snow =
                cell == stop ? colour_mix(SNOW_COLOUR, STOP_COLOUR, 0.7F) : SNOW_COLOUR;
            ui_fill(ui, (Rect){square.x, square.y, square.width - 1, square.height - 1},
                    is_laid ? snow : UI_PANEL);
            ui_read_out(ui, square, file_path("%s %u", lane ? "right" : "left", cell + 1).text);
            if (ui_hovers(ui, square)) {
                ui_outline(ui, square, UI_ACCENT);
            }
        }
    }
}

/* Where the line leaves that cell, from 0 in the left lane to 1 in the right. */
static float across_after(const Line *line, uint32_t cell)
{
    const LineCell *cells = line->cells;
    uint32_t first = cell;
    uint32_t end = cell;
    while (first > 0 && cells[first - 1].move == LINE_TURN) {
        first--;
    }
    while (end < line->count && cells[end].move == LINE_TURN) {
        end++;
    }
    const float turned = end > cell ? (float)(cell + 1 - first) / (float)(end - first) : 1;
    return cells[cell].lane ? turned : 1 - turned;
}

static void draw_way(Ui *ui, const Line *line, Rect grid)
{
    float from = (float)(line->cells[0].lane ^ (line->cells[0].move == LINE_TURN));
    for (uint32_t cell = 0; cell < line->count; cell++) {
        const Rect row = row_of(grid, cell);
        const float to = across_after(line, cell);
        ui_line(ui, (Vec2){row.x + row.width * (0.25F + from / 2), rect_bottom(row)},
                (Vec2){row.x + row.width * (0.25F + to / 2), row.y}, 4,
                line->cells[cell].move == LINE_FLIGHT ? FLIGHT_COLOUR : LINE_COLOUR);
        from = to;
    }
}

bool course_canvas_paint(CourseCanvas *canvas, Ui *ui, CourseLooks looks, Segment *segment,
                         uint32_t speed, Rect area)
{
    const Rect clip = ui_set_clip(ui, area);
    ui_fill(ui, area, UI_DEEP);
    const Rect grid = {area.x + UI_GAP, area.y + 8, area.width - UI_GAP - UI_MARGIN,
                       ROWS * floorf((ui->window.height - KEPT_HEIGHT) / ROWS)};
    const bool has_changed = follow_stroke(canvas, ui, segment, grid);
    const Line line = line_find(segment, speed);
    draw_snow(ui, segment, grid, line.count);
    draw_way(ui, &line, grid);
    for (uint32_t cell = 0; cell < segment->count; cell++) {
        for (unsigned lane = 0; lane < 2; lane++) {
            const Frame *picture = picture_of(looks, segment->cells[cell].kinds[lane]);
            if (picture) {
                ui_picture(ui, rect_inset(square_of(grid, cell, lane), 2, 2), picture);
            }
        }
    }
    ui_set_clip(ui, clip);
    return has_changed;
}
