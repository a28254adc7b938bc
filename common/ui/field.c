#include "common/ui/field.h"

#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"
#include "common/ui/paint.h"
#include "common/ui/typing.h"

enum { PADDING = 7, DRAG_THRESHOLD = 3 };

typedef enum Ending { STILL_TYPING, LEFT, ENTERED, CANCELLED } Ending;

bool ui_field_gives_way(const Ui *ui, const UiEvent *event)
{
    switch (event->kind) {
    case UI_PRESS:
        return !rect_holds(ui->typing.place, ui->pointer);
    case UI_KEY:
        return !typing_wants_key(event->text);
    default:
        return event->kind == UI_DROP || event->kind == UI_CLOSE;
    }
}

void ui_focus(Ui *ui, const char *name)
{
    ui->typing.wanted = ui_id(ui, name);
}

static void draw_field_box(Ui *ui, Rect rect, Colour edge)
{
    ui_fill_rounded(ui, rect, UI_RADIUS, edge);
    ui_fill_rounded(ui, rect_inset(rect, 1, 1), UI_RADIUS - 1, UI_DEEP);
}

static float width_up_to(Ui *ui, size_t place)
{
    const char *text = ui->typing.text;
    return ui_text_width(ui, UI_PLAIN, text) - ui_text_width(ui, UI_PLAIN, text + place);
}

static void draw_typing(Ui *ui, Rect rect)
{
    UiTyping *typing = &ui->typing;
    const Rect inside = rect_inset(rect, PADDING, 4);
    const float caret = width_up_to(ui, typing->caret);
    const float anchor = width_up_to(ui, typing->anchor);
    /* The text scrolls only as far as keeps the caret in sight. */
    typing->scroll = clamp(typing->scroll, fmaxf(caret - inside.width, 0), caret);
    const float left = inside.x - typing->scroll;

    draw_field_box(ui, rect, UI_ACCENT);
    const Rect clip = ui_set_clip(ui, rect_overlap(ui->clip, rect_inset(rect, 3, 1)));
    ui_fill(ui, (Rect){left + fminf(caret, anchor), inside.y, fabsf(caret - anchor), inside.height},
            UI_CHOSEN);
    ui_label(ui, (Rect){left, rect.y, 1e5F, rect.height}, typing->text);
    ui_fill(ui, (Rect){left + caret, inside.y, 1, inside.height}, UI_TEXT_COLOUR);
    ui_set_clip(ui, clip);
}

static void follow_pointer(Ui *ui, Rect rect)
{
    UiTyping *typing = &ui->typing;
    /* Under another id, so that a drag here selects text and does not change a number. */
    const UiTouch touch = ui_touch(ui, typing->id ^ 2, rect);
    if (touch.hovered) {
        ui->cursor = UI_BEAM;
    }
    if (touch.pressed && touch.clicks > 1) {
        typing->anchor = 0;
        typing->caret = strlen(typing->text);
    } else if (touch.pressed || (touch.held && touch.moved.x != 0)) {
        const float along = ui->pointer.x - rect.x - PADDING + typing->scroll;
        typing->caret = ui_text_fit(ui, UI_PLAIN, typing->text, along + 3);
        if (touch.pressed) {
            typing->anchor = typing->caret;
        }
    }
}

/* Runs the field that has the keyboard. What was typed stays in `ui->typing.text`. */
static Ending type_in(Ui *ui, Rect rect, size_t size)
{
    UiTyping *typing = &ui->typing;
    typing->shown = true;
    typing->place = rect;
    follow_pointer(ui, rect);
    Ending ending = ui->event.kind == UI_LEAVE_FIELD || ui->blocked ? LEFT : STILL_TYPING;
    if (ui_key_is(ui, "Return") || ui_key_is(ui, "Escape")) {
        ending = ui_key_is(ui, "Return") ? ENTERED : CANCELLED;
    } else if (ui_key_is(ui, "Tab") || ui_key_is(ui, "Shift+Tab")) {
        ending = LEFT;
        /* Tab goes to the next field to be described, and Shift+Tab to the one that came before. */
        typing->wants_next = ui_key_is(ui, "Tab");
        typing->wanted = typing->wants_next ? 0 : typing->previous;
    } else if (ui->event.kind == UI_KEY || ui->event.kind == UI_TEXT) {
        typing_edit(typing, &ui->event, size, &ui->copied);
    }
    if (ui->event.kind == UI_KEY || ui->event.kind == UI_TEXT) {
        ui_take_event(ui);
    }
    draw_typing(ui, rect);
    if (ending != STILL_TYPING) {
        typing->id = 0;
    }
    return ending;
}

/* Whether the field has the keyboard, which it takes if it was clicked or its turn has come. */
static bool has_keyboard(Ui *ui, UiId id, const char *text, bool clicked)
{
    UiTyping *typing = &ui->typing;
    /* Until it is typed in, it follows a change from elsewhere, which leaving it must not undo. */
    const bool is_behind = typing->id == id && strcmp(typing->text, typing->first) == 0 &&
                           strncmp(text, typing->first, sizeof typing->first - 1) != 0;
    if (is_behind || (!ui->blocked && (clicked || typing->wanted == id || typing->wants_next))) {
        typing_start(typing, id, text);
    }
    /* Fields are described in order, so this ends as the one before the field that is typed in. */
    if (typing->id != id && !ui->blocked) {
        typing->previous = id;
    }
    return typing->id == id;
}

/* What a field shows while it is not typed in. */
typedef struct IdleText {
    const char *text;
    Colour ink;
} IdleText;

static bool idle_or_typing(Ui *ui, Rect rect, const char *name, const char *text, IdleText idle)
{
    const UiId id = ui_id(ui, name);
    const UiTouch touch = ui->typing.id == id ? (UiTouch){0} : ui_touch(ui, id, rect);
    if (has_keyboard(ui, id, text, touch.pressed)) {
        return true;
    }
    if (touch.hovered) {
        ui->cursor = UI_BEAM;
    }
    draw_field_box(ui, rect, touch.hovered ? UI_FAINT : UI_EDGE);
    ui_text(ui, rect_inset(rect, PADDING, 0), idle.text,
            (UiTextStyle){UI_PLAIN, idle.ink, ALIGN_LEFT});
    return false;
}

/* True when the typing has ended in a change. */
static bool edit_text(Ui *ui, Rect rect, char *text, size_t size)
{
    const Ending ending = type_in(ui, rect, size);
    if (ending == STILL_TYPING || ending == CANCELLED || strcmp(text, ui->typing.text) == 0) {
        return false;
    }
    text_copy(text, size, ui->typing.text);
    return true;
}

bool ui_field(Ui *ui, Rect rect, const char *name, char *text, size_t size)
{
    return idle_or_typing(ui, rect, name, text, (IdleText){text, UI_TEXT_COLOUR}) &&
           edit_text(ui, rect, text, size);
}

bool ui_dim_field(Ui *ui, Rect rect, const char *name, char *text, size_t size)
{
    return idle_or_typing(ui, rect, name, text, (IdleText){text, UI_DIM}) &&
           edit_text(ui, rect, text, size);
}

bool ui_live_field(Ui *ui, Rect rect, const char *name, char *text, size_t size)
{
    const IdleText idle = *text ? (IdleText){text, UI_TEXT_COLOUR} : (IdleText){name, UI_FAINT};
    if (!idle_or_typing(ui, rect, name, text, idle)) {
        return false;
    }
    const Ending ending = type_in(ui, rect, size);
    text_copy(text, size, ui->typing.text);
    return ending == ENTERED;
}

static float on_step(float value, float step, UiRange range)
{
    /* Dividing by 10 gives the float nearest to 0.3, which multiplying by 0.1 does not. */
    const double steps_a_unit = round(1 / (double)step);
    const double stepped =
        step < 1 ? round(value * steps_a_unit) / steps_a_unit : round((double)value / step) * step;
    return clamp((float)stepped, range.low, range.high);
}

static float type_number(Ui *ui, Rect rect, const char *name, float value, UiRange range)
{
    if (ui_key_is(ui, "Up") || ui_key_is(ui, "Down")) {
        value =
            on_step(value + (ui_key_is(ui, "Up") ? range.step : -range.step), range.step, range);
        typing_start(&ui->typing, ui->typing.id, number_text(value).text);
    }
    const Ending ending = type_in(ui, rect, 32);
    if (ending == STILL_TYPING || ending == CANCELLED) {
        return value;
    }
    Error error;
    /* An empty or a wrong number leaves the value as it was. */
    const char *word = text_trim(ui->typing.text);
    if (*word && !number_read_float(word, range.low, range.high, &value, &error)) {
        ui_warn(ui, "%s: %s", name, error.text);
    }
    return value;
}

static float drag_number(Ui *ui, Rect rect, UiTouch touch, float value, UiRange range)
{
    if (touch.pressed) {
        ui->held_value = value;
        ui->held_far = false;
    }
    /* A press that hardly moves is a click, which starts typing. */
    ui->held_far |= touch.held && fabsf(touch.moved.x) >= DRAG_THRESHOLD;
    if (!touch.held || !ui->held_far) {
        return value;
    }
    /* A bar's end keeps up with the pointer. Any other number goes a step for each point. */
    const float a_point = range.bar ? (range.high - range.low) / rect.width : range.step;
    const float fineness = ui->modifiers & UI_SHIFT ? 0.1F : 1;
    return on_step(ui->held_value + touch.moved.x * a_point * fineness, range.step, range);
}

static void draw_number(Ui *ui, Rect rect, bool lit, float value, UiRange range)
{
    draw_field_box(ui, rect, lit ? UI_FAINT : UI_EDGE);
    if (range.bar) {
        Rect bar = rect_inset(rect, 2, 2);
        bar.width = roundf(bar.width * clamp((value - range.low) / (range.high - range.low), 0, 1));
        ui_fill_rounded(ui, bar, 2, colour_fade(UI_CHOSEN, lit ? 1 : 0.75F));
    }
    Rect inside = rect_inset(rect, PADDING, 0);
    if (range.unit) {
        ui_text(ui, rect_cut_right(&inside, ui_text_width(ui, UI_SMALL, range.unit)), range.unit,
                (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_RIGHT});
    }
    ui_label(ui, inside, number_text(value).text);
}

bool ui_number(Ui *ui, Rect rect, const char *name, float *value, UiRange range)
{
    const UiId id = ui_id(ui, name);
    const float before = *value;
    const UiTouch touch = ui->typing.id == id ? (UiTouch){0} : ui_touch(ui, id, rect);
    *value = drag_number(ui, rect, touch, *value, range);
    if (has_keyboard(ui, id, number_text(*value).text, touch.clicked && !ui->held_far)) {
        *value = type_number(ui, rect, name, *value, range);
    } else {
        if (touch.hovered || touch.held) {
            ui->cursor = UI_SIDEWAYS;
        }
        draw_number(ui, rect, touch.hovered || touch.held, *value, range);
    }
    return *value != before;
}
