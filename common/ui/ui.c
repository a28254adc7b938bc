#include "common/ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/ui/field.h"
#include "common/ui/paint.h"

enum { ITEM_LIMIT = 200000, OVERLAY_LIMIT = 8192, TIP_DELAY_MS = 450 };

Ui *ui_new(uint32_t scale, Error *error)
{
    static const int32_t sizes[UI_FACE_COUNT] = {[UI_PLAIN] = 13, [UI_BOLD] = 13, [UI_SMALL] = 11};
    Ui *ui = memory_new(1, sizeof *ui);
    ui->scale = (float)scale;
    ui->base = draw_list_new(ITEM_LIMIT);
    ui->overlay = draw_list_new(OVERLAY_LIMIT);
    ui->list = ui->base;
    ui_make_shapes(ui);
    for (size_t face = 0; face < UI_FACE_COUNT; face++) {
        ui->faces[face] = typeface_open(sizes[face] * (int32_t)scale, face == UI_BOLD, error);
        if (!ui->faces[face]) {
            ui_free(ui);
            return NULL;
        }
    }
    return ui;
}

void ui_free(Ui *ui)
{
    if (!ui) {
        return;
    }
    for (size_t face = 0; face < UI_FACE_COUNT; face++) {
        typeface_close(ui->faces[face]);
    }
    texture_free(&ui->shapes);
    draw_list_free(ui->base);
    draw_list_free(ui->overlay);
    buffer_free(&ui->copied);
    free(ui);
}

static void show_tip(Ui *ui)
{
    if (ui->pointer.x != ui->rested_at.x || ui->pointer.y != ui->rested_at.y || ui->held) {
        ui->rested_at = ui->pointer;
        ui->rested_since = ui->now;
    }
    if (!ui->tip[0]) {
        return;
    }
    if (ui->now - ui->rested_since < MILLISECONDS(TIP_DELAY_MS)) {
        ui->animating = true;
        return;
    }
    Rect box = {ui->pointer.x + 6, ui->pointer.y + 22, ui_text_width(ui, UI_PLAIN, ui->tip) + 16,
                24};
    box.x = roundf(fmaxf(fminf(box.x, ui->window.width - box.width - 4), 0));
    box.y = roundf(rect_bottom(box) > ui->window.height ? ui->pointer.y - 30 : box.y);
    const Rect clip = ui_begin_overlay(ui);
    ui_card(ui, box);
    ui_text(ui, box, ui->tip, (UiInk){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_CENTRE});
    ui_end_overlay(ui, clip);
}

static void run_pass(Ui *ui, UiEvent event, UiPass pass, void *context)
{
    draw_list_clear(ui->base);
    draw_list_clear(ui->overlay);
    ui->event = event;
    ui->cursor = UI_ARROW;
    ui->animating = ui->blocked = ui->popup_shown = ui->typing.shown = false;
    ui->scope = ui->typing.previous = 0;
    ui->tip[0] = '\0';
    ui_set_clip(ui, ui->window);

    pass(context, ui);

    show_tip(ui);
    draw_list_append(ui->base, ui->overlay);
    ui->popup = ui->popup_shown ? ui->popup : 0;
    ui->typing.id = ui->typing.shown ? ui->typing.id : 0;
    if (event.kind == UI_RELEASE && event.button == ui->held_button) {
        ui->held = 0;
    }
}

void ui_run(Ui *ui, UiEvent event, UiPass pass, void *context)
{
    /* What was typed must reach its owner before a click selects something else. */
    if (ui->typing.id && ui_field_gives_way(ui, &event)) {
        run_pass(ui, (UiEvent){.kind = UI_LEAVE_FIELD}, pass, context);
    }
    run_pass(ui, event, pass, context);
}

UiId ui_id(const Ui *ui, const char *name)
{
    Hash hash = {0};
    hash_add(&hash, ui->scope);
    hash_add_bytes(&hash, (Bytes){(const uint8_t *)name, strlen(name)});
    return hash.value | 1;
}

bool ui_hovers(const Ui *ui, Rect rect)
{
    return !ui->blocked && !ui->popup && !ui->held &&
           rect_holds(rect_overlap(rect, ui->clip), ui->pointer);
}

UiTouch ui_touch_with(Ui *ui, UiId id, Rect rect, UiButton button)
{
    UiTouch touch = {.hovered = ui_hovers(ui, rect)};
    if (touch.hovered && ui->event.kind == UI_PRESS && ui->event.button == button) {
        touch.pressed = true;
        touch.clicks = ui->event.clicks;
        ui->held = id;
        ui->held_button = button;
        ui->held_from = ui->pointer;
        ui_take_event(ui);
    }
    if (ui->held == id && ui->held_button == button) {
        touch.held = true;
        touch.hovered = rect_holds(rect, ui->pointer);
        touch.moved = vec2_subtract(ui->pointer, ui->held_from);
        touch.released = ui->event.kind == UI_RELEASE && ui->event.button == button;
        touch.clicked = touch.released && touch.hovered;
    }
    if (touch.released) {
        ui->held = 0;
        ui_take_event(ui);
    }
    return touch;
}

UiTouch ui_touch(Ui *ui, UiId id, Rect rect)
{
    return ui_touch_with(ui, id, rect, UI_LEFT);
}

bool ui_key_is(const Ui *ui, const char *key)
{
    return ui->event.kind == UI_KEY && strcmp(ui->event.text, key) == 0;
}

bool ui_take_key(Ui *ui, const char *key)
{
    if (ui->blocked || ui->popup || ui->typing.id || ui->held || !ui_key_is(ui, key)) {
        return false;
    }
    ui_take_event(ui);
    return true;
}

void ui_tip(Ui *ui, Rect rect, const char *text)
{
    if (text && ui_hovers(ui, rect)) {
        snprintf(ui->tip, sizeof ui->tip, "%s", text);
    }
}

static void notify(Ui *ui, bool warning, const char *format, va_list arguments)
{
    ui->notice = (UiNotice){.warning = warning, .since = ui->now};
    vsnprintf(ui->notice.text, sizeof ui->notice.text, format, arguments);
}

void ui_tell(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notify(ui, false, format, arguments);
    va_end(arguments);
}

void ui_warn(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notify(ui, true, format, arguments);
    va_end(arguments);
}
