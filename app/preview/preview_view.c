#include "app/preview/preview_view.h"

#include <stdio.h>

#include "app/games/shared/table.h"
#include "common/ui/widgets.h"

void preview_view_draw_ground(Preview *preview, Ui *ui, const Viewport *viewport, float shade)
{
    const Rect stage = viewport_rect(viewport, STAGE_RECT);
    ui_fill(ui, viewport->area, UI_DEEP);
    const Rect clip = viewport_enter_stage(viewport, ui);
    /* The light stands still: it would only tire the eye, and keep the window from resting. */
    preview_draw_ground(preview, 0, ui->list);
    ui_set_clip(ui, clip);
    ui_fill(ui, rect_overlap(stage, clip), colour_fade(UI_DEEP, shade));
}

void preview_view_frame(Ui *ui, const Viewport *viewport)
{
    /* Scaled pictures overrun a clip's sides by a few pixels. */
    Rect stage = viewport_rect(viewport, STAGE_RECT);
    stage = rect_between((Vec2){roundf(stage.x), roundf(stage.y)},
                         (Vec2){roundf(rect_right(stage)), roundf(rect_bottom(stage))});
    ui_fill(ui, (Rect){stage.x - 10, stage.y, 10, stage.height}, UI_DEEP);
    ui_fill(ui, (Rect){rect_right(stage), stage.y, 10, stage.height}, UI_DEEP);
    ui_outline(ui, rect_inset(stage, -1, -1), UI_FAINT);
}

void preview_view_draw_seats(const Preview *preview, Ui *ui, const Viewport *viewport)
{
    const Rect clip = viewport_enter_stage(viewport, ui);
    preview_draw_seats(preview, ui->list);
    ui_set_clip(ui, clip);
    preview_view_frame(ui, viewport);
}

void preview_view_draw_still(const GameStill *still, Ui *ui, const Viewport *viewport, float shade)
{
    ui_fill(ui, viewport->area, UI_DEEP);
    const Rect clip = viewport_enter_stage(viewport, ui);
    if (still) {
        game_still_draw(still, ui->list);
    }
    ui_set_clip(ui, clip);
    ui_fill(ui, rect_overlap(viewport_rect(viewport, STAGE_RECT), clip),
            colour_fade(UI_DEEP, shade));
    preview_view_frame(ui, viewport);
}

bool preview_view_choose_seats(Ui *ui, Rect rect, uint8_t *seat_count)
{
    char labels[SEAT_LIMIT][16];
    uint8_t counts[SEAT_LIMIT];
    UiMenuItem items[SEAT_LIMIT];
    size_t count = 0;
    size_t chosen = 0;
    for (uint8_t seats = 1; seats <= SEAT_LIMIT; seats++) {
        if (table_has_layout(seats)) {
            snprintf(labels[count], sizeof labels[count], "%u seat%s", seats, seats > 1 ? "s" : "");
            items[count] = (UiMenuItem){.label = labels[count]};
            chosen = seats == *seat_count ? count : chosen;
            counts[count++] = seats;
        }
    }
    const bool picked = ui_dropdown(ui, rect, "Seats", items, count, &chosen);
    if (picked) {
        *seat_count = counts[chosen];
    }
    return picked;
}

static bool show_scenes(Preview *preview, Ui *ui, Rect rect)
{
    const FishingRules *rules = preview_rules(preview);
    UiMenuItem items[SCENE_LIMIT];
    for (uint32_t i = 0; i < rules->scene_count; i++) {
        items[i] = (UiMenuItem){.label = rules->scenes[i].name};
    }
    size_t chosen = preview_scene(preview);
    const bool picked = ui_dropdown(ui, rect, "Scene", items, rules->scene_count, &chosen);
    Error error;
    if (picked && !preview_set_scene(preview, (uint32_t)chosen, &error)) {
        ui_warn(ui, "%s", error.text);
    }
    return picked;
}

bool preview_view_show_choices(Preview *preview, Ui *ui, Rect *row)
{
    uint8_t seat_count = preview_seats(preview);
    const bool seats = preview_view_choose_seats(ui, rect_cut_right(row, 92), &seat_count);
    if (seats) {
        preview_set_seats(preview, seat_count);
    }
    rect_cut_right(row, UI_GAP);
    const bool scene = show_scenes(preview, ui, rect_cut_right(row, 92));
    rect_cut_right(row, UI_GAP);
    return seats || scene;
}
