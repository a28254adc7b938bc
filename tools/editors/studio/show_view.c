#include "tools/editors/studio/show_view.h"

#include <stdio.h>

#include "common/base/text.h"
#include "tools/editors/studio/boss_edits.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/form_names.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/stage.h"

enum { HEALTH_HEIGHT = 74, GRIP_WIDTH = 10 };

static void rehearse(Studio *studio, const Preview *preview, Rect area, RehearsalKind kind,
                     const Item *item, uint32_t phase)
{
    Rehearsal rehearsal = {kind, .phase = phase};
    text_copy(rehearsal.name, sizeof rehearsal.name, item->name);
    stage_rehearse(studio, area, preview, &rehearsal);
}

/* A copy of the chosen one, or else one with `keys`: pairs of a key and a value, up to a NULL. */
static void add_item(Studio *studio, Item *chosen, const char *const *keys)
{
    const bool has_model = item_section(&studio->data, chosen) != NULL;
    Item item = item_with_free_name(&studio->data, chosen, has_model ? chosen->name : chosen->kind);
    Error error;
    if (studio_report(studio, item_add(&studio->data, &item, has_model ? chosen : NULL, &error),
                      &error)) {
        for (; !has_model && *keys; keys += 2) {
            studio_set(studio, &item, keys[0], keys[1]);
        }
        *chosen = item;
    }
}

typedef struct PlainShow {
    Item like;
    RehearsalKind rehearsal;
    const char *button;
    const char *note_key;
    const char *const *first_keys;
    const char *hint;
} PlainShow;

static void show_plain(ShowView *view, Studio *studio, const Preview *preview, Rect area,
                       const PlainShow *show, Item *chosen)
{
    Ui *ui = studio->ui;
    if (!chosen->kind) {
        *chosen = show->like;
    }
    const bool has_any = item_list_settle(studio, chosen);
    const Rect list = rect_cut_left(&area, ITEM_LIST_WIDTH);
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    studio->hint = studio->hint ? studio->hint : show->hint;
    rehearse(studio, preview, area, show->rehearsal, chosen, 0);
    Rect button;
    Rect column = item_list_begin(ui, &view->list, list, &button);
    item_list_show(studio, &column, chosen, chosen, show->note_key);
    ui_end_scroll(ui, &view->list, column);
    if (ui_button(ui, button, (UiButtonStyle){show->button, .icon = ICON_ADD})) {
        add_item(studio, chosen, show->first_keys);
    }
    column = form_begin(ui, &view->form, form);
    if (has_any) {
        item_show_head(studio, &column, chosen);
        const uint64_t before = studio->workspace.documents.revision;
        form_show_rest(studio, &column, chosen, NULL);
        if (studio->workspace.documents.revision != before) {
            show_complete(studio, preview, chosen);
        }
    }
    ui_end_scroll(ui, &view->form, column);
}

void show_view_formations(ShowView *view, Studio *studio, const Preview *preview, Rect area)
{
    const PlainShow show = {
        {"fishing", SCENES_FILE, "formation", .number = 0},
        REHEARSE_FORMATION,
        "Add a formation",
        "pattern",
        KEYS("pattern", "ring", "count", "36", "strands", "2", "radius", "380", "spin", "12",
             "time", "26"),
        "A formation opens each scene that lists it. Its fish are that scene's marchers."};
    show_plain(view, studio, preview, area, &show, &view->formation);
}

void show_view_rounds(ShowView *view, Studio *studio, const Preview *preview, Rect area)
{
    const FishingRules *rules = preview_rules(preview);
    const PlainShow show = {{"fishing", "data/goals.ini", "round", .number = 0},
                            REHEARSE_ROUND,
                            "Add a round",
                            "kind",
                            KEYS("kind", "shoal", "started_by", "hits", "after", "300", "time",
                                 "15", "species", rules->species[0].name, "count", "10", "icon",
                                 "icons/shoal"),
                            "Two bots play the chosen round over and over."};
    show_plain(view, studio, preview, area, &show, &view->round);
}

/* From full health at the left to none at the right. The start of a phase can be dragged. */
static void show_health(ShowView *view, Studio *studio, const NameList *phases, Rect area)
{
    Ui *ui = studio->ui;
    area = rect_inset(ui_panel(ui, area, rect_cut_top), 16, 8);
    ui_note(ui, rect_cut_top(&area, 20), "Its phases, from full health to none");
    for (uint32_t i = 0; i < phases->count; i++) {
        const Item phase = item_named(&PHASE_ITEM, phases->names[i]);
        const Item before = item_named(&PHASE_ITEM, i > 0 ? phases->names[i - 1] : "");
        const Item next =
            item_named(&PHASE_ITEM, i + 1 < phases->count ? phases->names[i + 1] : "");
        const float health = item_number(&studio->data, &phase, "health");
        const float end = item_number(&studio->data, &next, "health");
        const float left = roundf(area.x + area.width * (1 - health / 100));
        const Rect span = {
            left, area.y,
            fmaxf(roundf(area.x + area.width * (1 - end / 100)) - left - GRIP_WIDTH, 0),
            area.height};
        const Rect grip = {left - GRIP_WIDTH, area.y, GRIP_WIDTH, area.height};
        const UiTouch touch =
            i > 0 ? ui_touch(ui, ui_id(ui, file_path("grip %u", i).text), grip) : (UiTouch){0};
        if (touch.held && touch.moved.x != 0) {
            const float pointed = roundf(100 * (1 - (ui->pointer.x - area.x) / area.width));
            studio_set_number(
                studio, &phase, "health",
                clamp(pointed, end + 1, item_number(&studio->data, &before, "health") - 1));
        }
        if (i > 0) {
            ui->cursor = touch.hovered || touch.held ? UI_SIDEWAYS : ui->cursor;
            ui_fill_rounded(ui, rect_inset(grip, 3, 0), 2,
                            touch.hovered || touch.held ? WHITE : UI_DIM);
            ui_tip(ui, grip, "Drag to where this phase begins");
        }
        char label[ITEM_NAME_SIZE + 16];
        snprintf(label, sizeof label, "%.0f%%  %s", health, phase.name);
        if (ui_button(ui, span, (UiButtonStyle){label, .on = i == view->phase})) {
            view->phase = i;
            view->part = phase;
        }
    }
}

static void show_boss_list(ShowView *view, Studio *studio, const NameList *phases, Rect *column)
{
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(&studio->data, &BOSS_ITEM, i)); i++) {
        const Item boss = item_of_section(&BOSS_ITEM, section);
        const bool is_open = item_is(&boss, &view->boss);
        if (item_list_row(studio, column, &boss, item_is(&boss, &view->part),
                          species_picture(studio, boss.name), NULL)) {
            view->part = view->boss = boss;
            view->phase = 0;
        }
        Rect indented = {column->x + 18, column->y, column->width - 18, column->height};
        for (uint32_t k = 0; is_open && k < phases->count; k++) {
            const Item phase = item_named(&PHASE_ITEM, phases->names[k]);
            if (item_list_row(studio, &indented, &phase, item_is(&phase, &view->part), NULL,
                              NULL)) {
                view->part = phase;
                view->phase = k;
            }
        }
        Error error;
        if (is_open &&
            ui_button(studio->ui, ui_wide_row(&indented),
                      (UiButtonStyle){"Add a phase", ICON_ADD, .flat = true}) &&
            studio_report(studio, boss_add_phase(studio, &boss, &view->part, &error), &error)) {
            view->phase = (uint32_t)phases->count;
        }
        rect_cut_top(column, indented.y - column->y);
    }
    ui_heading(studio->ui, column, "Attacks");
    item_list_show(studio, column, &ATTACK_ITEM, &view->part, "kind");
}

/* Any creature that has no fight yet can be given one. */
static void show_new_boss(ShowView *view, Studio *studio, Rect rect)
{
    UiMenuItem items[SPECIES_LIMIT];
    size_t count = 0;
    const IniSection *section = NULL;
    for (size_t i = 0;
         count < SPECIES_LIMIT && (section = item_at(&studio->data, &SPECIES_ITEM, i)); i++) {
        const Item boss = item_named(&BOSS_ITEM, section->name);
        if (!item_section(&studio->data, &boss)) {
            items[count++] =
                (UiMenuItem){section->name, .picture = species_picture(studio, section->name)};
        }
    }
    size_t chosen = count;
    Error error;
    if (ui_dropdown(studio->ui, rect, "Make a boss of...", items, count, &chosen) &&
        studio_report(studio, boss_add(studio, items[chosen].label, &view->boss, &error), &error)) {
        view->part = view->boss;
        view->phase = 0;
    }
}

static void show_part(ShowView *view, Studio *studio, const Preview *preview, Rect *column)
{
    Ui *ui = studio->ui;
    Error error;
    if (item_is(&view->part, &view->boss)) {
        /* Its name is that of its species. */
        Rect row = ui_wide_row(column);
        if (ui_button(ui, rect_cut_right(&row, 28),
                      (UiButtonStyle){.icon = ICON_REMOVE,
                                      .tip = "Remove its fight, so that it only swims past",
                                      .flat = true})) {
            studio_report(studio, item_remove(&studio->data, &view->boss, &error), &error);
        }
        ui_text(ui, row, view->boss.name, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
        form_show_trouble(studio, column, &view->boss);
    } else {
        item_show_head(studio, column, &view->part);
    }
    const uint64_t before = studio->workspace.documents.revision;
    form_show_rest(studio, column, &view->part, NULL);
    if (studio->workspace.documents.revision != before) {
        show_complete(studio, preview, &view->part);
    }
}

void show_view_bosses(ShowView *view, Studio *studio, const Preview *preview, Rect area)
{
    Ui *ui = studio->ui;
    if (!view->boss.kind) {
        view->boss = BOSS_ITEM;
    }
    item_list_settle(studio, &view->boss);
    if (!view->part.kind || !item_section(&studio->data, &view->part)) {
        view->part = view->boss;
    }
    const NameList phases = links_read(&studio->data, &view->boss, "phases", "phase");
    view->phase = view->phase < phases.count ? view->phase : 0;
    const Rect list = rect_cut_left(&area, ITEM_LIST_WIDTH);
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    const Rect health = rect_cut_bottom(&area, HEALTH_HEIGHT);
    studio->hint = studio->hint ? studio->hint
                                : "Two bots fight the boss, which stays in the chosen phase. A "
                                  "scene's key Boss calls it.";
    rehearse(studio, preview, area, REHEARSE_BOSS, &view->boss, view->phase);
    show_health(view, studio, &phases, health);
    Rect button;
    Rect column = item_list_begin(ui, &view->list, list, &button);
    show_boss_list(view, studio, &phases, &column);
    ui_end_scroll(ui, &view->list, column);
    show_new_boss(view, studio, button);
    column = form_begin(ui, &view->form, form);
    if (item_section(&studio->data, &view->part)) {
        show_part(view, studio, preview, &column);
    }
    ui_end_scroll(ui, &view->form, column);
}
