#include "common/ui/pass.h"

#include <stdlib.h>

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
    /* No event comes while the pointer rests, so passes must go on until the tip is due. */
    if (ui->now - ui->rested_since < MILLISECONDS(TIP_DELAY_MS)) {
        ui->animating = true;
        return;
    }
    Rect box = {ui->pointer.x + 6, ui->pointer.y + 22, ui_text_width(ui, UI_PLAIN, ui->tip) + 16,
                24};
    /* The tip stays within the window, and goes above the pointer at the bottom. */
    box.x = roundf(fmaxf(fminf(box.x, ui->window.width - box.width - 4), 0));
    box.y = roundf(rect_bottom(box) > ui->window.height ? ui->pointer.y - 30 : box.y);
    const Rect clip = ui_begin_overlay(ui);
    ui_card(ui, box);
    ui_text(ui, box, ui->tip, (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_CENTRE});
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
    /* A menu or a field that this pass did not describe is gone, and must not keep the input. */
    if (!ui->popup_shown) {
        ui->popup = 0;
    }
    if (!ui->typing.shown) {
        ui->typing.id = 0;
    }
    /* The widget that was held may have gone before its release. */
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
