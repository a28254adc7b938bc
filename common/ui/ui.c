#include "common/ui/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/hash.h"

UiId ui_id(const Ui *ui, const char *name)
{
    Hash hash = {0};
    hash_add(&hash, ui->scope);
    hash_add_bytes(&hash, (Bytes){(const uint8_t *)name, strlen(name)});
    /* The low bit keeps it from being 0, which means no widget. */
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
    /* A widget that is held keeps the pointer, even outside its own rectangle. */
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
    /* A dialogue, a menu, a field or a drag has the keys before any shortcut. */
    if (ui->blocked || ui->popup || ui->typing.id || ui->held || !ui_key_is(ui, key)) {
        return false;
    }
    ui_take_event(ui);
    return true;
}

void ui_read_out(const Ui *ui, Rect rect, const char *text)
{
    const Rect shown = rect_overlap(rect, ui->clip);
    if (ui->reader && text && shown.width > 0 && shown.height > 0) {
        ui->reader(ui->reader_context, text, shown);
    }
}

void ui_tip(Ui *ui, Rect rect, const char *text)
{
    ui_read_out(ui, rect, text);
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
