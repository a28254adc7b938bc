#include "common/ui/widgets.h"

enum { LABEL_WIDTH = 78, BAR_WIDTH = 10, LEAST_THUMB = 28, WHEEL_STEP = 3 * UI_ROW };

static const char *button_name(UiButtonStyle style)
{
    if (style.tip) {
        return style.tip;
    }
    return style.label ? style.label : style.icon;
}

static Colour button_ground(UiButtonStyle style, UiTouch touch)
{
    if (touch.held && touch.hovered) {
        return UI_DEEP;
    }
    if (style.on) {
        return UI_CHOSEN;
    }
    return touch.hovered ? UI_HOVER : UI_RAISED;
}

bool ui_button(Ui *ui, Rect rect, UiButtonStyle style)
{
    const char *name = button_name(style);
    const UiTouch touch = style.disabled ? (UiTouch){0} : ui_touch(ui, ui_id(ui, name), rect);
    ui_tip(ui, rect, style.tip);
    if (style.on || touch.hovered || !style.flat) {
        ui_fill_rounded(ui, rect, UI_RADIUS, button_ground(style, touch));
    }
    const Colour ink = style.disabled ? UI_FAINT : UI_TEXT_COLOUR;
    const float icon_gap = style.label ? 6 : 0;
    const float icon_width = style.icon ? 16 + icon_gap : 0;
    const float label_width = style.label ? ui_text_width(ui, UI_PLAIN, style.label) : 0;
    Rect inside =
        rect_round(rect_centre(rect), fminf(icon_width + label_width, rect.width - 4), rect.height);
    if (style.icon) {
        ui_icon(ui, (Rect){inside.x, inside.y, 16, inside.height}, style.icon, ink);
        rect_cut_left(&inside, icon_width);
    }
    if (style.label) {
        ui_text(ui, inside, style.label, (UiTextStyle){UI_PLAIN, ink, ALIGN_LEFT});
    }
    return touch.clicked;
}

bool ui_tick_box(Ui *ui, Rect rect, const char *label, bool *value)
{
    const UiTouch touch = ui_touch(ui, ui_id(ui, label), rect);
    *value ^= touch.clicked;
    const Rect box = rect_round(rect_centre(rect_cut_left(&rect, 16)), 16, 16);
    if (*value) {
        ui_fill_rounded(ui, box, 3, UI_ACCENT);
        ui_icon(ui, box, ICON_TICK, UI_DEEP);
    } else {
        ui_fill_rounded(ui, box, 3, touch.hovered ? UI_DIM : UI_FAINT);
        ui_fill_rounded(ui, rect_inset(box, 1, 1), 2, UI_DEEP);
    }
    rect_cut_left(&rect, 7);
    ui_label(ui, rect, label);
    return touch.clicked;
}

bool ui_segments(Ui *ui, Rect rect, const char *const *labels, unsigned count, unsigned *chosen)
{
    const unsigned before = *chosen;
    for (unsigned i = 0; i < count; i++) {
        if (ui_button(ui, rect_column(rect, i, count, 2),
                      (UiButtonStyle){labels[i], .on = i == before})) {
            *chosen = i;
        }
    }
    return *chosen != before;
}

static void keep_in_range(UiScroll *scroll)
{
    scroll->offset =
        roundf(clamp(scroll->offset, 0, fmaxf(scroll->height - scroll->view.height, 0)));
}

Rect ui_begin_scroll(Ui *ui, UiScroll *scroll, Rect view)
{
    scroll->view = view;
    keep_in_range(scroll);
    scroll->outer_clip = ui_set_clip(ui, rect_overlap(ui->clip, view));
    return (Rect){view.x, view.y - scroll->offset, view.width - BAR_WIDTH, view.height};
}

static void scroll_bar(Ui *ui, UiScroll *scroll)
{
    Rect track = scroll->view;
    track = rect_cut_right(&track, BAR_WIDTH);
    const float length = roundf(fmaxf(track.height * track.height / scroll->height, LEAST_THUMB));
    /* How far the column moves for each point that the thumb does. */
    const float a_point = (scroll->height - track.height) / fmaxf(track.height - length, 1);
    const UiTouch touch = ui_touch(ui, (UiId)(uintptr_t)scroll, track);
    if (touch.pressed) {
        /* A press beside the thumb brings its middle under the pointer, and the drag goes on from
         * there. */
        const float into_thumb = ui->pointer.y - track.y - scroll->offset / a_point;
        const bool on_thumb = into_thumb >= 0 && into_thumb < length;
        ui->held_value = scroll->offset + (on_thumb ? 0 : (into_thumb - length / 2) * a_point);
    }
    if (touch.held) {
        scroll->offset = ui->held_value + touch.moved.y * a_point;
        keep_in_range(scroll);
    }
    const Rect thumb = {track.x + 2, roundf(track.y + scroll->offset / a_point), 6, length};
    ui_fill_rounded(ui, thumb, 3, touch.hovered || touch.held ? UI_DIM : UI_HOVER);
}

void ui_end_scroll(Ui *ui, UiScroll *scroll, Rect rest)
{
    /* Rows are cut from the column even past its end, so what is left may be negative. */
    const float height = scroll->view.height - rest.height;
    /* The column's height is known only now, so a change needs one more pass to show. */
    ui->animating |= height != scroll->height;
    scroll->height = height;
    if (ui->event.kind == UI_WHEEL && ui_hovers(ui, scroll->view)) {
        scroll->offset -= ui->event.wheel.y * WHEEL_STEP;
        ui_take_event(ui);
    }
    if (height > scroll->view.height) {
        scroll_bar(ui, scroll);
    }
    ui_set_clip(ui, scroll->outer_clip);
}

void ui_reveal(Ui *ui, UiScroll *scroll, Rect row)
{
    /* It scrolls by as little as brings the row into view, and not at all if it shows. */
    scroll->offset +=
        fminf(row.y - scroll->view.y, 0) + fmaxf(rect_bottom(row) - rect_bottom(scroll->view), 0);
    ui->animating = true;
}

UiTouch ui_list_row(Ui *ui, Rect rect, const char *name, bool chosen)
{
    const UiTouch touch = ui_touch(ui, ui_id(ui, name), rect);
    if (chosen || touch.hovered) {
        ui_fill_rounded(ui, rect, UI_RADIUS, chosen ? UI_CHOSEN : UI_RAISED);
    }
    return touch;
}

void ui_heading(Ui *ui, Rect *column, const char *text)
{
    rect_cut_top(column, 8);
    Rect row = rect_cut_top(column, UI_ROW + 2);
    ui_text(ui, rect_cut_left(&row, fminf(ui_text_width(ui, UI_BOLD, text) + 8, row.width)), text,
            (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    ui_fill(ui, (Rect){row.x, roundf(rect_centre(row).y), row.width, 1}, UI_EDGE);
}

Rect ui_wide_row(Rect *column)
{
    const Rect row = rect_cut_top(column, UI_ROW);
    rect_cut_top(column, UI_GAP);
    return row;
}

Rect ui_form_row(Ui *ui, Rect *column, const char *label, const char *tip)
{
    Rect row = ui_wide_row(column);
    ui_tip(ui, row, tip);
    ui_note(ui, rect_cut_left(&row, LABEL_WIDTH), label);
    return row;
}

Rect ui_dialogue(Ui *ui, const char *title, float width, float height)
{
    const float margin = 18;
    const float title_height = 34;
    /* What lies beneath was described with input blocked, and the dialogue now takes it. */
    ui->blocked = false;
    ui->popup = 0;
    ui_fill(ui, ui->window, (Colour){0x04, 0x06, 0x0A, 0xA8});
    const Rect box =
        rect_round(rect_centre(ui->window), fminf(width + 2 * margin, ui->window.width),
                   fminf(height + 2 * margin + title_height, ui->window.height));
    ui_card(ui, box);
    Rect inside = rect_inset(box, margin, margin);
    Rect heading = rect_cut_top(&inside, title_height);
    ui_text(ui, rect_cut_top(&heading, 20), title,
            (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    return inside;
}
