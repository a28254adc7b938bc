/* The left of the window: the open effects, and the emitters of the current one. */
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "tools/editors/particles/view.h"

enum { EFFECT_ROW = 26, EMITTER_ROW = 34, EMITTERS_SHOWN = 8 };

static void draw_thumbnail(EffectView *view, Rect rect, const EffectFile *file,
                           const Emitter *emitter)
{
    Ui *ui = view->editor->ui;
    const Sprite *sprite = view_sprite(view, file, emitter->sprite_name);
    ui_fill_rounded(ui, rect, 3, UI_DEEP);
    if (!sprite) {
        ui_icon(ui, rect, ICON_WARNING, UI_WARNING);
        return;
    }
    const Frame *frame = sprite_resolver_thumbnail(sprite, emitter->frame);
    const Vec2 size = {frame->width, frame->height};
    const float scale = (rect.height - 3) / fmaxf(fmaxf(size.x, size.y), 1);
    const Vec2 middle = vec2_add(frame->corner, vec2_scale(size, 0.5F));
    draw_frame(ui->list, frame,
               (Placement){.at = vec2_subtract(rect_centre(rect), vec2_scale(middle, scale)),
                           .scale = {scale, scale},
                           .tint = gradient_at(emitter->channels, 0.5F)});
}

/* The one that puts the most on the screen. */
static const Emitter *leading_emitter(EffectView *view, const EffectFile *file)
{
    const Emitter *leader = file->effect.emitters;
    float most = 0;
    for (uint32_t i = 0; i < file->effect.emitter_count; i++) {
        const Emitter *emitter = &file->effect.emitters[i];
        const Sprite *sprite = view_sprite(view, file, emitter->sprite_name);
        const float count = (float)emitter->burst + emitter->rate * fminf(emitter->duration, 1);
        const float weight = sprite ? count * emitter->size.high * (float)sprite->height : 0;
        if (weight > most) {
            leader = emitter;
            most = weight;
        }
    }
    return leader;
}

static void show_effect(EffectView *view, Rect row, size_t index)
{
    Ui *ui = view->editor->ui;
    const EffectFile *file = &view->model.files[index];
    const bool current = file == view->model.current;
    if (current && view->revealed != file->document) {
        view->revealed = file->document;
        ui_reveal(ui, &view->list, row);
    }
    if (rect_overlap(row, ui->clip).height == 0) {
        return;
    }
    ui_tip(ui, row, file->document->path.text);
    if (ui_list_row(ui, row, file->document->path.text, current).pressed) {
        model_choose(&view->model, index);
    }
    row = rect_inset(row, 4, 2);
    draw_thumbnail(view, rect_cut_left(&row, row.height), file, leading_emitter(view, file));
    row = rect_inset(row, 7, 0);

    char note[32];
    const bool unsaved = document_is_unsaved(file->document);
    const float length = effect_length(&file->effect);
    if (unsaved) {
        snprintf(note, sizeof note, "unsaved");
    } else {
        snprintf(note, sizeof note, isinf(length) ? "endless" : "%.1f s", length);
    }
    ui_text(ui, rect_cut_right(&row, 50), note,
            (UiTextStyle){UI_SMALL, unsaved ? UI_WARNING : UI_DIM, ALIGN_RIGHT});
    ui_label(ui, row, folder_without_extension(document_name(file->document)).text);
}

/* When it gives birth, and fainter, for how long its particles live on. */
static void draw_time_bar(EffectView *view, Rect bar, const Emitter *emitter, Colour colour)
{
    Ui *ui = view->editor->ui;
    const float a_second = bar.width / view->stats.span;
    const float last = emitter_last_birth(emitter);
    /* The bar is solid while particles are born and faint while they live on. Even a burst gets
     * three points. */
    const float start = fminf(emitter->delay * a_second, bar.width - 3);
    const float births = clamp(last * a_second, start + 3, bar.width);
    const float lives = clamp((last + emitter->life.high) * a_second, births, bar.width);
    ui_fill(ui, bar, colour_fade(UI_DEEP, 0.7F));
    ui_fill(ui, (Rect){bar.x + start, bar.y, lives - start, bar.height}, colour_fade(colour, 0.4F));
    ui_fill(ui, (Rect){bar.x + start, bar.y, births - start, bar.height}, colour);
}

static void show_emitter(EffectView *view, Rect row, uint32_t index)
{
    Ui *ui = view->editor->ui;
    EffectFile *file = view->model.current;
    const Emitter *emitter = &file->effect.emitters[index];
    const bool muted = file_is_muted(file, index);
    const Rect buttons = rect_inset(rect_cut_right(&row, 52), 2, 5);
    if (ui_button(ui, rect_column(buttons, 0, 2, 2),
                  (UiButtonStyle){"M", .tip = "Mute: leave it out of the preview  (M)", .on = muted,
                                  .flat = true})) {
        file->muted ^= 1U << index;
    }
    if (ui_button(ui, rect_column(buttons, 1, 2, 2),
                  (UiButtonStyle){"S", .tip = "Solo: preview it alone  (S)",
                                  .on = file_is_solo(file, index), .flat = true})) {
        file_solo(file, index);
    }
    if (ui_list_row(ui, row, "emitter", index == file->chosen).pressed) {
        file->chosen = index;
    }
    row = rect_inset(row, 4, 3);
    draw_thumbnail(view, rect_cut_left(&row, row.height), file, emitter);
    row = rect_inset(row, 7, 0);
    ui_text(ui, rect_cut_top(&row, 20), emitter->name[0] ? emitter->name : "(no name)",
            (UiTextStyle){UI_PLAIN, muted ? UI_DIM : UI_TEXT_COLOUR, ALIGN_LEFT});
    draw_time_bar(view, rect_cut_top(&row, 4), emitter, muted ? UI_FAINT : UI_ACCENT);
}

static void show_emitters(EffectView *view, Rect area)
{
    static const char *const buttons[][2] = {{"Delete", ICON_REMOVE},
                                             {"Ctrl+Down", ICON_DOWN},
                                             {"Ctrl+Up", ICON_UP},
                                             {"Ctrl+D", ICON_DUPLICATE},
                                             {"A", ICON_ADD}};
    Ui *ui = view->editor->ui;
    ui_fill(ui, rect_cut_top(&area, 1), UI_EDGE);
    area = rect_inset(area, 4, 0);
    Rect head = rect_inset(rect_cut_top(&area, 38), 2, 6);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        editor_command_button(view->editor, rect_cut_right(&head, 28), buttons[i][0],
                              (UiButtonStyle){.icon = buttons[i][1], .flat = true});
    }
    ui_text(ui, rect_inset(head, 4, 0), "Emitters",
            (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    const EffectFile *file = view->model.current;
    Rect column = ui_begin_scroll(ui, &view->emitters, area);
    for (uint32_t i = 0; i < file->effect.emitter_count; i++) {
        const Rect row = rect_cut_top(&column, EMITTER_ROW);
        /* The list scrolls to an emitter once, when it is chosen, and then leaves the user free. */
        if (i == file->chosen && i != view->revealed_emitter) {
            view->revealed_emitter = i;
            ui_reveal(ui, &view->emitters, row);
        }
        ui->scope = i + 1;
        show_emitter(view, row, i);
    }
    ui->scope = 0;
    ui_end_scroll(ui, &view->emitters, column);
}

void effect_list_show(EffectView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    show_emitters(view, rect_cut_bottom(&area, 44 + EMITTERS_SHOWN * EMITTER_ROW));
    ui_live_field(ui, rect_inset(rect_cut_top(&area, 44), UI_MARGIN, 9), "Find an effect",
                  view->search, sizeof view->search);
    rect_cut_left(&area, 4);
    Rect column = ui_begin_scroll(ui, &view->list, area);
    for (size_t i = 0; i < view->model.count; i++) {
        if (strcasestr(document_name(view->model.files[i].document), view->search)) {
            show_effect(view, rect_cut_top(&column, EFFECT_ROW), i);
        }
    }
    ui_end_scroll(ui, &view->list, column);
}
