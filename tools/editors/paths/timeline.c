/* Under the stage: which fish swim the current path, in which scene, and how far they have come. */
#include <stdio.h>

#include "tools/editors/paths/studio.h"

static const Species *chosen_species(const Studio *studio)
{
    return &preview_rules(studio->preview)->species[studio->species];
}

/* Of the chosen species on the current path; 0 with no path. */
static float duration_of(const Studio *studio)
{
    const Path *path = desk_current(&studio->desk).path;
    return path ? path_duration(path) / chosen_species(studio)->pace : 0;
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

void timeline_swim(Studio *studio)
{
    Ui *ui = studio->editor->ui;
    const Walk walk = desk_current(&studio->desk);
    if (studio->sent_changes != studio->desk.changes) {
        studio->sent_changes = studio->desk.changes;
        if (walk.path && !studio->species_chosen) {
            studio->species = suitable_species(preview_rules(studio->preview), walk.path);
        }
        preview_send(studio->preview, walk.path ? &walk.study->baked : NULL, studio->species);
    }
    const bool playing = walk.path && !studio->paused && !ui->blocked;
    if (playing && ui->held != ui_id(ui, "scrubber")) {
        studio->time += fminf((float)(ui->now - studio->ticked_at) / SECONDS(1), 0.1F);
        studio->time = studio->time < duration_of(studio) ? studio->time : 0;
    }
    studio->time = fminf(studio->time, duration_of(studio));
    studio->ticked_at = ui->now;
    ui->animating |= playing;
    preview_swim_to(studio->preview, studio->time);
}

static void show_scrubber(Studio *studio, Ui *ui, Rect area)
{
    const float duration = duration_of(studio);
    char text[48];
    snprintf(text, sizeof text, "%.1f / %.1f s", studio->time, duration);
    ui_text(ui, rect_cut_right(&area, 92), text, (UiInk){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
    const Rect track = rect_inset(area, 10, area.height / 2 - 2);
    const UiTouch touch = ui_touch(ui, ui_id(ui, "scrubber"), area);
    if (touch.held) {
        studio->time = duration * clamp((ui->pointer.x - track.x) / fmaxf(track.width, 1), 0, 1);
        ui->animating = true;
    }
    const float along = duration > 0 ? roundf(track.width * studio->time / duration) : 0;
    ui_fill_rounded(ui, track, 2, UI_HOVER);
    ui_fill_rounded(ui, (Rect){track.x, track.y, along, track.height}, 2, UI_ACCENT);
    ui_disc(ui, (Vec2){track.x + along, rect_centre(track).y}, touch.hovered || touch.held ? 7 : 6,
            duration > 0 ? WHITE : UI_FAINT);
}

static void show_species(Studio *studio, Ui *ui, Rect rect)
{
    const FishingRules *rules = preview_rules(studio->preview);
    UiMenuItem items[SPECIES_LIMIT];
    for (uint32_t i = 0; i < rules->species_count; i++) {
        const Species *species = &rules->species[i];
        items[i] = (UiMenuItem){species->name, SIZE_NAMES[species->size],
                                .picture = species->art.items[0].swim->frames};
    }
    size_t chosen = studio->species;
    if (ui_dropdown(ui, rect, "Species", items, rules->species_count, &chosen)) {
        studio->species = (uint32_t)chosen;
        studio->species_chosen = true;
        studio->sent_changes = 0;
    }
}

void timeline_show(Studio *studio, Rect area)
{
    Ui *ui = studio->editor->ui;
    Rect row = rect_inset((Rect){area.x, area.y, area.width, area.height - 1}, UI_MARGIN, 7);
    editor_command_button(studio->editor, rect_cut_left(&row, 32), "Home",
                          (UiFacing){.icon = ICON_RESTART, .flat = true});
    editor_command_button(
        studio->editor, rect_cut_left(&row, 32), "P",
        (UiFacing){.icon = studio->paused ? ICON_PLAY : ICON_PAUSE, .flat = true});
    if (preview_view_show_choices(studio->preview, ui, &row)) {
        studio->sent_changes = 0;
    }
    show_species(studio, ui, rect_cut_right(&row, 164));
    show_scrubber(studio, ui, row);
}
