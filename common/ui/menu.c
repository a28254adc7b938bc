/* The lists that drop from a menu's title and from a dropdown. */
#include "common/ui/widgets.h"

enum { PADDING = 5, TICK_WIDTH = 26, PICTURE_ROW = 32, DIVIDER = 7 };

static float item_height(const UiMenuItem *item)
{
    return item->picture ? PICTURE_ROW : UI_ROW;
}

/* The whole list's size, placed under `anchor`. */
static Rect measure(Ui *ui, Rect anchor, const UiMenuItem *items, size_t count)
{
    Rect list = {anchor.x, rect_bottom(anchor) + 2, anchor.width, 2 * PADDING};
    for (const UiMenuItem *item = items; item < items + count; item++) {
        const float keys = item->keys ? 28 + ui_text_width(ui, UI_PLAIN, item->keys) : 0;
        const float picture = item->picture ? PICTURE_ROW + 12 : 0;
        list.width = fmaxf(list.width, ceilf(2 * PADDING + TICK_WIDTH + picture + 14 + keys +
                                             ui_text_width(ui, UI_PLAIN, item->label)));
        list.height += item_height(item) + (item->divided ? DIVIDER : 0);
    }
    return list;
}

/* It opens upwards where there is more room, and scrolls if there is too little. */
static Rect keep_in_window(const Ui *ui, Rect anchor, Rect list)
{
    const float below = ui->window.height - list.y - PADDING;
    const float above = anchor.y - 2 - PADDING;
    const bool upwards = list.height > below && above > below;
    list.height = fminf(list.height, upwards ? above : below);
    list.y = upwards ? anchor.y - 2 - list.height : list.y;
    list.x = fmaxf(fminf(list.x, ui->window.width - list.width - PADDING), 0);
    return list;
}

static void draw_item(Ui *ui, Rect row, const UiMenuItem *item, bool ticked, bool lit)
{
    const Colour ink = item->disabled ? UI_FAINT : UI_TEXT_COLOUR;
    if (lit) {
        ui_fill_rounded(ui, row, UI_RADIUS, UI_CHOSEN);
    }
    const Rect tick = rect_cut_left(&row, TICK_WIDTH);
    if (ticked) {
        ui_icon(ui, tick, ICON_TICK, UI_ACCENT);
    }
    if (item->picture) {
        ui_picture(ui, rect_inset(rect_cut_left(&row, PICTURE_ROW + 12), 3, 2), item->picture);
    }
    rect_cut_right(&row, 8);
    ui_text(ui, row, item->label, (UiTextStyle){UI_PLAIN, ink, ALIGN_LEFT});
    if (item->keys) {
        ui_text(ui, row, item->keys,
                (UiTextStyle){UI_PLAIN, item->disabled ? ink : UI_DIM, ALIGN_RIGHT});
    }
}

/* Runs the open list. `*chosen` is ticked if it is below `count`. */
static bool run_list(Ui *ui, Rect anchor, const UiMenuItem *items, size_t count, size_t *chosen)
{
    const Rect whole = measure(ui, anchor, items, count);
    const Rect list = keep_in_window(ui, anchor, whole);
    const float turned = ui->event.kind == UI_WHEEL ? ui->event.wheel.y : 0;
    ui->popup_scroll = clamp(ui->popup_scroll - turned * 3 * UI_ROW, 0, whole.height - list.height);
    ui->popup_shown = true;

    const Rect clip = ui_begin_overlay(ui);
    ui_card(ui, list);
    Rect column = rect_inset(list, PADDING, PADDING);
    ui_set_clip(ui, column);
    column.y -= ui->popup_scroll;
    size_t pointed = count;
    for (size_t i = 0; i < count; i++) {
        if (items[i].divided) {
            ui_fill(ui, rect_inset(rect_cut_top(&column, DIVIDER), 4, 3), UI_EDGE);
        }
        const Rect row = rect_cut_top(&column, item_height(&items[i]));
        const bool lit = !items[i].disabled && rect_holds(rect_overlap(row, ui->clip), ui->pointer);
        if (lit) {
            pointed = i;
        }
        draw_item(ui, row, &items[i], items[i].ticked || i == *chosen, lit);
    }
    /* A list that scrolls shows where it stands. */
    if (whole.height > list.height) {
        const float share = list.height / whole.height;
        ui_set_clip(ui, list);
        ui_fill(
            ui,
            (Rect){rect_right(list) - 4, list.y + ui->popup_scroll * share, 2, list.height * share},
            UI_DIM);
    }
    ui_end_overlay(ui, clip);

    /* Picking on the release lets one press, drag and release choose an item. */
    const bool picked = ui->event.kind == UI_RELEASE && pointed < count;
    if (picked || ui_key_is(ui, "Escape") ||
        (ui->event.kind == UI_PRESS && !rect_holds(list, ui->pointer))) {
        ui->popup = 0;
    }
    /* An open list takes every event but those that concern the whole window. */
    if (ui->event.kind != UI_CLOSE && ui->event.kind != UI_DROP) {
        ui_take_event(ui);
    }
    if (picked) {
        *chosen = pointed;
    }
    return picked;
}

/* Whether its list is open. */
static bool open_on_press(Ui *ui, UiId id, Rect rect)
{
    if (ui->event.kind == UI_PRESS && ui->event.button == UI_LEFT && ui_hovers(ui, rect)) {
        ui->popup = id;
        ui->popup_scroll = 0;
        ui->popup_in_bar = false;
        ui_take_event(ui);
    }
    return ui->popup == id;
}

bool ui_menu(Ui *ui, Rect rect, const char *title, const UiMenuItem *items, size_t count,
             size_t *picked)
{
    const UiId id = ui_id(ui, title);
    /* While one menu of the bar is open, pointing at another opens that one instead. */
    if (ui->popup && ui->popup_in_bar && rect_holds(rect, ui->pointer)) {
        ui->animating |= ui->popup != id;
        ui->popup = id;
    }
    const bool open = open_on_press(ui, id, rect);
    ui->popup_in_bar |= open;
    if (open || ui_hovers(ui, rect)) {
        ui_fill_rounded(ui, rect, UI_RADIUS, UI_HOVER);
    }
    ui_text(ui, rect, title, (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_CENTRE});
    /* Beyond the last item, so that none is ticked as the chosen one. */
    *picked = count;
    return open && run_list(ui, rect, items, count, picked);
}

bool ui_dropdown(Ui *ui, Rect rect, const char *name, const UiMenuItem *items, size_t count,
                 size_t *chosen)
{
    const bool open = open_on_press(ui, ui_id(ui, name), rect);
    ui_fill_rounded(ui, rect, UI_RADIUS, open || ui_hovers(ui, rect) ? UI_HOVER : UI_RAISED);
    Rect inside = rect;
    ui_icon(ui, rect_cut_right(&inside, 22), ICON_DOWN, UI_DIM);
    rect_cut_left(&inside, 8);
    if (*chosen < count && items[*chosen].picture) {
        ui_picture(ui, rect_inset(rect_cut_left(&inside, 28), 0, 2), items[*chosen].picture);
        rect_cut_left(&inside, 6);
    }
    ui_label(ui, inside, *chosen < count ? items[*chosen].label : name);
    return open && run_list(ui, rect, items, count, chosen);
}
