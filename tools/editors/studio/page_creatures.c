/* The creatures: a list, the chosen one swimming in the game and close up, and its form. */
#include <stdio.h>
#include <string.h>

#include "app/preview/preview_view.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/creature_card.h"
#include "tools/editors/studio/creature_edits.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/form_assets.h"
#include "tools/editors/studio/form_names.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"

enum { LEAST_CARD_HEIGHT = 170 };

typedef struct CreaturesPage {
    Item chosen;
    bool is_revealed; /* in the list */
    bool with_company;
    bool hides_circles;
    UiScroll list;
    UiScroll form;
} CreaturesPage;

/* At first, the project's newest. */
static bool settle(Studio *studio, CreaturesPage *page)
{
    if (!page->chosen.kind) {
        page->chosen = SPECIES_ITEM;
        const IniSection *section = NULL;
        for (size_t i = 0; (section = item_at(&studio->data, &SPECIES_ITEM, i)); i++) {
            page->chosen =
                section->base_line == 0 ? item_of_section(&SPECIES_ITEM, section) : page->chosen;
        }
    }
    return item_list_settle(studio, &page->chosen);
}

static bool place_files(Studio *studio, const Import *import, Error *error)
{
    CreaturesPage *page = import->page;
    Item item = import->item;
    const bool is_new = import->picture.paths.count > 0;
    const bool ok =
        (!is_new || creature_add(studio, &import->picture, import->scene, &item, error)) &&
        (import->sound.paths.count == 0 ||
         form_place_sound(studio, &item, "sound", &import->sound, error));
    if (ok && is_new) {
        page->chosen = item;
        page->is_revealed = false;
    }
    return ok;
}

static bool take_files(Studio *studio, void *state, const FileList *files, Error *error)
{
    CreaturesPage *page = state;
    const Preview *preview = live_pack_preview(&studio->pack, error);
    if (!preview) {
        return false;
    }
    if (file_list_count_sounds(files) > 1) {
        return error_set(error, "A creature has one sound, so drop just one.");
    }
    FileList pictures = {0};
    const char *sound = NULL;
    const char *other = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->paths[i];
        if (art_is_sound(path)) {
            sound = path;
        } else if (art_is_picture(path) || art_is_sheet(path) || folder_exists(path)) {
            file_list_add(&pictures, path);
        } else {
            other = path;
        }
    }
    /* Beside frames, a painter's own file is left out. By itself it is refused, with the reason. */
    if (other && pictures.count == 0) {
        file_list_add(&pictures, other);
    }
    settle(studio, page);
    Import import = {place_files, .page = page};
    text_copy(import.scene, sizeof import.scene,
              preview_rules(preview)->scenes[preview_scene(preview)].name);
    if (pictures.count > 0) {
        import.picture = creature_art(studio, &pictures);
    } else {
        import.item = page->chosen;
    }
    if (sound) {
        import.sound = form_sound_art(sound);
    }
    import_queue_add(&studio->imports, &import);
    file_list_free(&pictures);
    return true;
}

static void show_rows(Studio *studio, CreaturesPage *page, Rect *column, bool own)
{
    static const Frame NO_PICTURE_YET = {0};
    bool has_heading = false;
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(&studio->data, &SPECIES_ITEM, i)); i++) {
        if ((section->base_line == 0) != own) {
            continue;
        }
        if (!has_heading) {
            ui_heading(studio->ui, column, own ? "Yours" : "The base's");
            has_heading = true;
        }
        const Item item = item_of_section(&SPECIES_ITEM, section);
        const bool is_chosen = item_is(&item, &page->chosen);
        const IniKey *size = ini_section_key(section, "size");
        const IniKey *points = ini_section_key(section, "points");
        char note[64];
        snprintf(note, sizeof note, "%s, %s points", size ? size->value : "no size",
                 points ? points->value : "no");
        const Frame *picture = species_picture(studio, item.name);
        const float top = column->y;
        if (item_list_row(studio, column, &item, is_chosen, picture ? picture : &NO_PICTURE_YET,
                          note)) {
            page->chosen = item;
        }
        if (is_chosen && !page->is_revealed) {
            page->is_revealed = true;
            ui_reveal(studio->ui, &page->list, (Rect){0, top, 0, column->y - top});
        }
    }
}

static void show_list(Studio *studio, CreaturesPage *page, Rect panel)
{
    Rect button;
    Rect column = item_list_begin(studio->ui, &page->list, panel, &button);
    show_rows(studio, page, &column, true);
    show_rows(studio, page, &column, false);
    ui_end_scroll(studio->ui, &page->list, column);
    if (ui_button(studio->ui, button, (UiButtonStyle){"Add a creature...", ICON_ADD, .on = true})) {
        studio_choose(studio,
                      (FileChooser){"Any one of its frames, a sheet, a GIF or a folder",
                                    .extensions = {PICTURE_EXTENSIONS, SHEET_EXTENSIONS}},
                      NULL, take_files, page);
    }
}

static void show_scenes(Studio *studio, Rect *column, const Item *species)
{
    const IniSection *section = NULL;
    Rect row = {0};
    for (unsigned i = 0; (section = item_at(&studio->data, &SCENE_ITEM, i)); i++) {
        const Item scene = item_of_section(&SCENE_ITEM, section);
        row = i % 3 == 0 ? ui_wide_row(column) : row;
        studio_hint(studio, row,
                    "The scenes whose cast it is in. A wave or a formation can send it too.");
        bool is_cast = creature_is_cast(&studio->data, species, &scene);
        Error error;
        if (ui_tick_box(studio->ui, rect_column(row, i % 3, 3, UI_GAP), scene.name, &is_cast)) {
            studio_report(studio, creature_cast(&studio->data, species, &scene, is_cast, &error),
                          &error);
        }
    }
}

/* Only the keys that its power and its growth use. */
static void show_powers(Studio *studio, Rect *column, const Item *item)
{
    DataFiles *data = &studio->data;
    const uint64_t before = studio->workspace.documents.revision;
    form_show_keys(studio, column, item, KEYS("power"));
    const char *power = item_value(data, item, "power");
    if (text_is(power, "bomb") || text_is(power, "lightning")) {
        form_show_keys(
            studio, column, item,
            KEYS("power_reach", "power_damage", text_is(power, "bomb") ? NULL : "power_jumps"));
    } else if (text_is(power, "freeze")) {
        form_show_keys(studio, column, item, KEYS("power_time"));
    }
    form_show_keys(studio, column, item, KEYS("grows"));
    if (!text_is(item_value(data, item, "grows"), "never")) {
        form_show_keys(studio, column, item, KEYS("growth", "growth_limit"));
    }
    if (studio->workspace.documents.revision != before) {
        creature_complete(studio, item);
    }
}

static void show_form(Studio *studio, CreaturesPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    const Item *item = &page->chosen;
    page->is_revealed &= item_show_head(studio, column, &page->chosen) == ITEM_KEPT;
    form_show_keys(studio, column, item, KEYS("art", "facing", "scale", "size"));
    ui_heading(ui, column, "Swimming");
    form_show_keys(studio, column, item, KEYS("pace", "stroke", "group"));
    ui_heading(ui, column, "Its catch");
    form_show_keys(studio, column, item, KEYS("hit_points", "points", "coins", "effect", "sound"));
    show_powers(studio, column, item);
    ui_heading(ui, column, "Where and how often");
    show_scenes(studio, column, item);
    form_show_rest(studio, column, item,
                   KEYS("art", "facing", "scale", "size", "pace", "stroke", "group", "hit_points",
                        "points", "coins", "effect", "sound", "power", "power_reach",
                        "power_damage", "power_jumps", "power_time", "grows", "growth",
                        "growth_limit"));
}

static void show_stage(Studio *studio, CreaturesPage *page, Rect area)
{
    Ui *ui = studio->ui;
    Preview *preview = studio_preview(studio, area);
    if (!preview) {
        return;
    }
    Rect bar = stage_cut_bar(ui, &area);
    preview_view_show_choices(preview, ui, &bar);
    unsigned company = page->with_company;
    ui_segments(ui, rect_cut_left(&bar, 250), (const char *const[]){"Swimming alone", "In play"}, 2,
                &company);
    page->with_company = company == 1;
    rect_cut_left(&bar, 16);
    bool circles = !page->hides_circles;
    ui_tick_box(ui, rect_cut_left(&bar, 130), "Collision circles", &circles);
    page->hides_circles = !circles;

    const Rect card = rect_cut_bottom(
        &area, fmaxf(LEAST_CARD_HEIGHT,
                     roundf(area.height - area.width * STAGE_HEIGHT / STAGE_WIDTH - 14)));
    Rehearsal rehearsal = {page->with_company ? REHEARSE_SPECIES : REHEARSE_SPECIES_ALONE,
                           .phase = 0};
    text_copy(rehearsal.name, sizeof rehearsal.name, page->chosen.name);
    stage_rehearse(studio, area, preview, &rehearsal);
    const FishingRules *rules = preview_rules(preview);
    const Rect inside = ui_panel(ui, card, rect_cut_top);
    uint32_t index = 0;
    if (index_read(NAMED_ITEMS("", rules->species, rules->species_count), page->chosen.name, &index,
                   NULL)) {
        creature_card_show(ui, inside, &rules->species[index], studio->game.age, circles);
    } else {
        ui_text(ui, inside, "The game has not taken it yet.",
                (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
    }
}

static void show(Studio *studio, void *state, Rect area)
{
    CreaturesPage *page = state;
    studio->hint =
        studio->hint
            ? studio->hint
            : "Drop frames, a sheet or a GIF to add a creature, or a sound to give the chosen one.";
    const Rect list = rect_cut_left(&area, ITEM_LIST_WIDTH);
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    const bool has_any = settle(studio, page);
    show_stage(studio, page, area);
    show_list(studio, page, list);
    Rect column = form_begin(studio->ui, &page->form, form);
    if (has_any) {
        show_form(studio, page, &column);
    }
    ui_end_scroll(studio->ui, &page->form, column);
}

const PageType CREATURES_PAGE = {"Creatures", sizeof(CreaturesPage), .show = show,
                                 .take_drop = take_files};
