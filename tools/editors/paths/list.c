/* The left of the window: the open files and their paths. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "tools/editors/paths/studio.h"

enum { FILE_ROW = 26, PATH_ROW = 40, THUMBNAIL_WIDTH = 50, THUMBNAIL_HEIGHT = 28 };

/* Among many kinds, a size is its initial: "S M L · seats 1 2 10". */
static Buffer describe_marks(const Path *path)
{
    Buffer text = {0};
    for (size_t i = 0; i < path->kind_count; i++) {
        size_t size = 0;
        if (text_choose(path->kinds[i], SIZE_NAMES, SIZE_COUNT, &size, NULL) &&
            path->kind_count > 2) {
            buffer_print(&text, "%c ", toupper(SIZE_NAMES[size][0]));
        } else {
            buffer_print(&text, "%s ", path->kinds[i]);
        }
    }
    buffer_print(&text, "%s· %s", path->kind_count ? "" : "any fish ",
                 path->seats ? "seats" : "no seat");
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (path->seats >> seat & 1) {
            buffer_print(&text, " %u", seat + 1);
        }
    }
    return text;
}

static bool matches(const Studio *studio, const Sheet *sheet, const Path *path)
{
    return strcasestr(sheet->name, studio->search) || strcasestr(path->name, studio->search) ||
           (path->kind_count > 0 && path_suits(path, studio->search));
}

static void draw_thumbnail(Ui *ui, Rect rect, const Path *path, Colour colour)
{
    const Viewport viewport = {rect, STAGE_CENTRE, .zoom = rect.width / STAGE_WIDTH};
    ui_fill_rounded(ui, rect, 2, UI_DEEP);
    const Rect clip = ui_set_clip(ui, rect_overlap(ui->clip, rect));
    picture_path(ui, &viewport, path, 1.3F, colour);
    ui_set_clip(ui, clip);
}

static void draw_path_row(Ui *ui, Rect row, Walk walk)
{
    const bool selected = walk.study->selected;
    row = rect_inset(row, 6, 4);
    draw_thumbnail(ui,
                   rect_round(rect_centre(rect_cut_left(&row, THUMBNAIL_WIDTH)), THUMBNAIL_WIDTH,
                              THUMBNAIL_HEIGHT),
                   walk.path, selected ? COLOUR(0xFFE15A) : UI_ACCENT);
    rect_cut_left(&row, 8);
    Rect top = rect_cut_top(&row, 17);
    const UiInk small = {UI_SMALL, selected ? UI_TEXT_COLOUR : UI_DIM, ALIGN_LEFT};
    char figures[48];
    snprintf(figures, sizeof figures, "%.3g s ×%g", path_duration(walk.path), walk.path->weight);
    ui_text(ui, rect_cut_right(&top, ui_text_width(ui, UI_SMALL, figures)), figures, small);
    if (walk.study->advice.count > 0) {
        ui_icon(ui, rect_cut_right(&top, 22), ICON_WARNING, UI_WARNING);
    }
    rect_cut_right(&top, 4);
    ui_label(ui, top, walk.path->name);
    Buffer marks = describe_marks(walk.path);
    ui_text(ui, row, buffer_text(&marks), small);
    buffer_free(&marks);
}

static void show_path(Studio *studio, Rect row, Walk walk)
{
    Ui *ui = studio->editor->ui;
    if (walk.path == desk_current(&studio->desk).path && studio->revealed != walk.path) {
        studio->revealed = walk.path;
        ui_reveal(ui, &studio->list, row);
    }
    if (rect_overlap(row, ui->clip).height == 0) {
        return;
    }
    if (ui_list_row(ui, row, walk.path->name, walk.study->selected).pressed) {
        const bool adding = ui->modifiers & (UI_SHIFT | UI_CTRL);
        if (adding && walk.study->selected) {
            desk_deselect(&studio->desk, walk);
        } else {
            desk_select(&studio->desk, walk, adding);
        }
        studio_use_tool(studio, studio->tool == TOOL_PEN ? TOOL_NODE : studio->tool);
    }
    draw_path_row(ui, row, walk);
}

static void show_file(Studio *studio, Rect row, Sheet *sheet)
{
    Ui *ui = studio->editor->ui;
    const bool current = sheet == desk_current(&studio->desk).sheet;
    const Rect arrow = rect_cut_left(&row, 20);
    sheet->folded ^= ui_touch(ui, ui_id(ui, "fold"), arrow).pressed;
    ui_icon(ui, arrow, sheet->folded ? ICON_RIGHT : ICON_DOWN, UI_DIM);
    ui_tip(ui, row, sheet->document->path.text);
    if (ui_touch(ui, ui_id(ui, "file"), row).pressed) {
        desk_select(&studio->desk, (Walk){.sheet = sheet}, false);
        for (size_t i = sheet->study_count; i-- > 0;) {
            desk_select(&studio->desk, sheet_walk(sheet, i), true);
        }
        studio_use_tool(studio, sheet->study_count > 0 ? TOOL_SELECT : TOOL_PEN);
    }
    if (document_is_unsaved(sheet->document)) {
        ui_text(ui, rect_cut_right(&row, 56), "unsaved",
                (UiInk){UI_SMALL, UI_WARNING, ALIGN_CENTRE});
    }
    ui_text(ui, row, sheet->name, (UiInk){UI_BOLD, current ? UI_ACCENT : UI_DIM, ALIGN_LEFT});
}

static void show_sheet(Studio *studio, Rect *column, Sheet *sheet)
{
    bool shown = strcasestr(sheet->name, studio->search);
    for (size_t i = 0; i < sheet->study_count; i++) {
        shown |= matches(studio, sheet, &sheet->set.paths[i]);
    }
    if (shown) {
        show_file(studio, rect_cut_top(column, FILE_ROW), sheet);
    }
    for (size_t i = 0; !sheet->folded && i < sheet->study_count; i++) {
        if (matches(studio, sheet, &sheet->set.paths[i])) {
            show_path(studio, rect_cut_top(column, PATH_ROW), sheet_walk(sheet, i));
        }
    }
}

void list_show(Studio *studio, Rect area)
{
    Ui *ui = studio->editor->ui;
    const Desk *desk = &studio->desk;
    ui_live_field(ui, rect_inset(rect_cut_top(&area, 44), UI_MARGIN, 9),
                  "Find a path, a file or a kind", studio->search, sizeof studio->search);
    size_t open = 0;
    size_t packed = 0;
    for (Walk walk = {0}; desk_next_in_library(desk, &walk);) {
        *(walk.sheet->document ? &open : &packed) += 1;
    }
    char counts[96];
    snprintf(counts, sizeof counts, packed ? "%zu open, and %zu more in the pack" : "%zu paths",
             open, packed);
    Rect foot = rect_cut_bottom(&area, UI_ROW);
    ui_fill(ui, rect_cut_top(&foot, 1), UI_EDGE);
    ui_text(ui, foot, counts, (UiInk){UI_SMALL, UI_DIM, ALIGN_CENTRE});

    rect_cut_left(&area, 4);
    Rect column = ui_begin_scroll(ui, &studio->list, area);
    for (size_t i = 0; i < desk->sheet_count; i++) {
        ui->scope = i + 1;
        show_sheet(studio, &column, &desk->sheets[i]);
    }
    ui->scope = 0;
    ui_end_scroll(ui, &studio->list, column);
}
