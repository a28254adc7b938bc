/* The inspector's words: what is wrong with a path, or how to draw the first. */
#include "common/base/memory.h"
#include "tools/editors/paths/view.h"

static void show_warning(Ui *ui, Rect *column, const char *text)
{
    ui_icon(ui, (Rect){column->x, column->y, 16, 18}, ICON_WARNING, UI_WARNING);
    Rect beside = *column;
    rect_cut_left(&beside, 24);
    ui_paragraph(ui, &beside, text, UI_TEXT_COLOUR);
    rect_cut_top(column, beside.y - column->y + 6);
}

void guidance_show_advice(Ui *ui, PathCursor cursor, Rect *column)
{
    const AdviceList *list = &cursor.analysis->advice;
    ui_heading(ui, column, "Advice");
    if (cursor.path->seats == 0) {
        show_warning(ui, column, "It passes no seat, so the game will choose other paths first.");
    } else if (list->count == 0) {
        Rect row = ui_wide_row(column);
        ui_icon(ui, rect_cut_left(&row, 16), ICON_TICK, COLOUR(0x5CD890));
        ui_note(ui, rect_inset(row, 8, 0), "Its fish will swim this well.");
    }
    for (const Advice *advice = list->items; advice < list->items + list->count; advice++) {
        Error words;
        error_write(&words, "It %s.", advice->text);
        show_warning(ui, column, words.text);
    }
}

void guidance_show_welcome(Ui *ui, Rect *column)
{
    static const char *const steps[] = {
        "1. Take the pen (B). Start off the stage, and click or drag out each node.",
        "2. End off the stage, and press Return. A school swims the path as you draw it.",
        "3. Shape it with the node tool (N).", "4. Try it in the game (F5), and save it (Ctrl+S).",
        "Drop a .path or SVG file on the window to open it. F1 lists the shortcuts."};
    ui_heading(ui, column, "Draw a path");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        rect_cut_top(column, 8);
        ui_paragraph(ui, column, steps[i], i + 1 < COUNT_OF(steps) ? UI_TEXT_COLOUR : UI_DIM);
    }
}
