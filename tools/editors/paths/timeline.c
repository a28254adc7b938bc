/* Under the stage: which fish swim the current path, in which scene, and how far they have come. */
#include <stdio.h>

#include "tools/editors/paths/view.h"

static const Species *chosen_species(const PathView *view)
{
    return &preview_rules(view->preview)->species[view->species];
}

/* Of the chosen species on the current path; 0 with no path. */
static float duration_of(const PathView *view)
{
    const Path *path = model_current(&view->model).path;
    return path ? path_duration(path) / chosen_species(view)->pace : 0;
}

/* Of the species that take the path, the one that will best show it: big, and in a school. */
static uint32_t suitable_species(const FishingRules *rules, const Path *path)
{
    uint32_t best = 0;
    uint32_t most = 0;
    for (uint32_t i = 0; i < rules->species_count; i++) {
        const Species *species = &rules->species[i];
        const uint32_t bulk = species->group * species->art.items[0].swim->width;
        if ((path_suits(path, species->name) || path_suits(path, SIZE_NAMES[species->size])) &&
            bulk > most) {
            best = i;
            most = bulk;
        }
    }
    return best;
}

void timeline_swim(PathView *view)
{
    Ui *ui = view->editor->ui;
    const PathCursor cursor = model_current(&view->model);
    /* Any change of shape sends the fish out again, and they then catch up with the time. */
    if (view->sent_changes != view->model.changes) {
        view->sent_changes = view->model.changes;
        if (cursor.path && !view->species_chosen) {
            view->species = suitable_species(preview_rules(view->preview), cursor.path);
        }
        preview_send(view->preview, cursor.path ? &cursor.analysis->baked : NULL, view->species);
    }
    const bool playing = cursor.path && !view->paused && !ui->blocked;
    if (playing && ui->held != ui_id(ui, "scrubber")) {
        view->time += fminf((float)(ui->now - view->ticked_at) / SECONDS(1), 0.1F);
        view->time = view->time < duration_of(view) ? view->time : 0;
    }
    view->time = fminf(view->time, duration_of(view));
    view->ticked_at = ui->now;
    ui->animating |= playing;
    preview_swim_to(view->preview, view->time);
}

static void show_scrubber(PathView *view, Ui *ui, Rect area)
{
    const float duration = duration_of(view);
    char text[48];
    snprintf(text, sizeof text, "%.1f / %.1f s", view->time, duration);
    ui_text(ui, rect_cut_right(&area, 92), text, (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
    const Rect track = rect_inset(area, 10, area.height / 2 - 2);
    const UiTouch touch = ui_touch(ui, ui_id(ui, "scrubber"), area);
    if (touch.held) {
        view->time = duration * clamp((ui->pointer.x - track.x) / fmaxf(track.width, 1), 0, 1);
        ui->animating = true;
    }
    const float along = duration > 0 ? roundf(track.width * view->time / duration) : 0;
    ui_fill_rounded(ui, track, 2, UI_HOVER);
    ui_fill_rounded(ui, (Rect){track.x, track.y, along, track.height}, 2, UI_ACCENT);
    ui_disc(ui, (Vec2){track.x + along, rect_centre(track).y}, touch.hovered || touch.held ? 7 : 6,
            duration > 0 ? WHITE : UI_FAINT);
}

static void show_species(PathView *view, Ui *ui, Rect rect)
{
    const FishingRules *rules = preview_rules(view->preview);
    UiMenuItem items[SPECIES_LIMIT];
    for (uint32_t i = 0; i < rules->species_count; i++) {
        const Species *species = &rules->species[i];
        items[i] = (UiMenuItem){species->name, SIZE_NAMES[species->size],
                                .picture = species->art.items[0].swim->frames};
    }
    size_t chosen = view->species;
    if (ui_dropdown(ui, rect, "Species", items, rules->species_count, &chosen)) {
        view->species = (uint32_t)chosen;
        view->species_chosen = true;
        view->sent_changes = 0;
    }
}

void path_timeline_show(PathView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    Rect row = rect_inset((Rect){area.x, area.y, area.width, area.height - 1}, UI_MARGIN, 7);
    editor_command_button(view->editor, rect_cut_left(&row, 32), "Home",
                          (UiButtonStyle){.icon = ICON_RESTART, .flat = true});
    editor_command_button(
        view->editor, rect_cut_left(&row, 32), "P",
        (UiButtonStyle){.icon = view->paused ? ICON_PLAY : ICON_PAUSE, .flat = true});
    if (preview_view_show_choices(view->preview, ui, &row)) {
        view->sent_changes = 0;
    }
    show_species(view, ui, rect_cut_right(&row, 164));
    show_scrubber(view, ui, row);
}
