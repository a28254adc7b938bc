/* The left of the window: the open files and their paths. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "tools/editors/paths/view.h"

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

static bool matches(const PathView *view, const PathFile *file, const Path *path)
{
    return strcasestr(file->name, view->search) || strcasestr(path->name, view->search) ||
           (path->kind_count > 0 && path_suits(path, view->search));
}

static void draw_thumbnail(Ui *ui, Rect rect, const Path *path, Colour colour)
{
    const Viewport viewport = {rect, STAGE_CENTRE, .zoom = rect.width / STAGE_WIDTH};
    ui_fill_rounded(ui, rect, 2, UI_DEEP);
    const Rect clip = ui_set_clip(ui, rect_overlap(ui->clip, rect));
    picture_path(ui, &viewport, path, 1.3F, colour);
    ui_set_clip(ui, clip);
}

static void draw_path_row(Ui *ui, Rect row, PathCursor cursor)
{
    const bool selected = cursor.analysis->selected;
    row = rect_inset(row, 6, 4);
    draw_thumbnail(ui,
                   rect_round(rect_centre(rect_cut_left(&row, THUMBNAIL_WIDTH)), THUMBNAIL_WIDTH,
                              THUMBNAIL_HEIGHT),
                   cursor.path, selected ? COLOUR(0xFFE15A) : UI_ACCENT);
    rect_cut_left(&row, 8);
    Rect top = rect_cut_top(&row, 17);
    const UiTextStyle small = {UI_SMALL, selected ? UI_TEXT_COLOUR : UI_DIM, ALIGN_LEFT};
    char figures[48];
    snprintf(figures, sizeof figures, "%.3g s ×%g", path_duration(cursor.path),
             cursor.path->weight);
    ui_text(ui, rect_cut_right(&top, ui_text_width(ui, UI_SMALL, figures)), figures, small);
    if (cursor.analysis->advice.count > 0) {
        ui_icon(ui, rect_cut_right(&top, 22), ICON_WARNING, UI_WARNING);
    }
    rect_cut_right(&top, 4);
    ui_label(ui, top, cursor.path->name);
    Buffer marks = describe_marks(cursor.path);
    ui_text(ui, row, buffer_text(&marks), small);
    buffer_free(&marks);
}

static void show_path(PathView *view, Rect row, PathCursor cursor)
{
    Ui *ui = view->editor->ui;
    /* The list scrolls to a path once, when it becomes current, and then leaves the user free. */
    if (cursor.path == model_current(&view->model).path && view->revealed != cursor.path) {
        view->revealed = cursor.path;
        ui_reveal(ui, &view->list, row);
    }
    /* A thumbnail is slow to draw, so rows that are scrolled away are skipped. */
    if (rect_overlap(row, ui->clip).height == 0) {
        return;
    }
    if (ui_list_row(ui, row, cursor.path->name, cursor.analysis->selected).pressed) {
        const bool adding = ui->modifiers & (UI_SHIFT | UI_CTRL);
        if (adding && cursor.analysis->selected) {
            model_deselect(&view->model, cursor);
        } else {
            model_select(&view->model, cursor, adding);
        }
        view_use_tool(view, view->tool == TOOL_PEN ? TOOL_NODE : view->tool);
    }
    draw_path_row(ui, row, cursor);
}

static void show_file_row(PathView *view, Rect row, PathFile *file)
{
    Ui *ui = view->editor->ui;
    const bool current = file == model_current(&view->model).file;
    const Rect arrow = rect_cut_left(&row, 20);
    file->folded ^= ui_touch(ui, ui_id(ui, "fold"), arrow).pressed;
    ui_icon(ui, arrow, file->folded ? ICON_RIGHT : ICON_DOWN, UI_DIM);
    ui_tip(ui, row, file->document->path.text);
    if (ui_touch(ui, ui_id(ui, "file"), row).pressed) {
        model_select(&view->model, (PathCursor){.file = file}, false);
        /* Backwards, so that the first path ends up as the current one. */
        for (size_t i = file->analysis_count; i-- > 0;) {
            model_select(&view->model, file_cursor(file, i), true);
        }
        view_use_tool(view, file->analysis_count > 0 ? TOOL_SELECT : TOOL_PEN);
    }
    if (document_is_unsaved(file->document)) {
        ui_text(ui, rect_cut_right(&row, 56), "unsaved",
                (UiTextStyle){UI_SMALL, UI_WARNING, ALIGN_CENTRE});
    }
    ui_text(ui, row, file->name, (UiTextStyle){UI_BOLD, current ? UI_ACCENT : UI_DIM, ALIGN_LEFT});
}

static void show_file(PathView *view, Rect *column, PathFile *file)
{
    bool shown = strcasestr(file->name, view->search);
    for (size_t i = 0; i < file->analysis_count; i++) {
        shown |= matches(view, file, &file->set.paths[i]);
    }
    if (shown) {
        show_file_row(view, rect_cut_top(column, FILE_ROW), file);
    }
    for (size_t i = 0; !file->folded && i < file->analysis_count; i++) {
        if (matches(view, file, &file->set.paths[i])) {
            show_path(view, rect_cut_top(column, PATH_ROW), file_cursor(file, i));
        }
    }
}

void path_list_show(PathView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    const PathModel *model = &view->model;
    ui_live_field(ui, rect_inset(rect_cut_top(&area, 44), UI_MARGIN, 9),
                  "Find a path, a file or a kind", view->search, sizeof view->search);
    size_t open = 0;
    size_t packed = 0;
    for (PathCursor cursor = {0}; model_next_in_library(model, &cursor);) {
        if (cursor.file->document) {
            open++;
        } else {
            packed++;
        }
    }
    char counts[96];
    snprintf(counts, sizeof counts, packed ? "%zu open, and %zu more in the pack" : "%zu paths",
             open, packed);
    Rect foot = rect_cut_bottom(&area, UI_ROW);
    ui_fill(ui, rect_cut_top(&foot, 1), UI_EDGE);
    ui_text(ui, foot, counts, (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_CENTRE});

    rect_cut_left(&area, 4);
    Rect column = ui_begin_scroll(ui, &view->list, area);
    for (size_t i = 0; i < model->file_count; i++) {
        /* Two files may have rows of one name, which must not share an id. */
        ui->scope = i + 1;
        show_file(view, &column, &model->files[i]);
    }
    ui->scope = 0;
    ui_end_scroll(ui, &view->list, column);
}
