/* The scenes: each one's seabed, light, music and cast, and what it offers each seat. */
#include <stdio.h>

#include "app/preview/preview_view.h"
#include "common/base/text.h"
#include "tools/editors/paths/picture.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/scene_edits.h"
#include "tools/editors/studio/scene_offer.h"
#include "tools/editors/studio/stage.h"

enum { LEAST_SHARES_HEIGHT = 120 };

typedef struct ScenesPage {
    Item chosen;
    uint32_t previewed; /* the preview's scene, as this page left it */
    bool shows_heat;
    bool plays_music;
    SceneOffer offer;
    HeatPicture heat; /* of the runs so far */
    UiScroll list;
    UiScroll form;
} ScenesPage;

static void close_page(void *state)
{
    ScenesPage *page = state;
    scene_offer_free(&page->offer);
    heat_picture_free(&page->heat);
}

/* The preview's scene is the chosen one, whichever page changed either. */
static void settle(Studio *studio, ScenesPage *page, Preview *preview)
{
    const FishingRules *rules = preview_rules(preview);
    if (!page->chosen.kind || page->previewed != preview_scene(preview)) {
        page->chosen = item_named(&SCENE_ITEM, rules->scenes[preview_scene(preview)].name);
    }
    item_list_settle(studio, &page->chosen);
    uint32_t index = 0;
    if (index_read(NAMED_ITEMS("", rules->scenes, rules->scene_count), page->chosen.name, &index,
                   NULL) &&
        index != preview_scene(preview)) {
        preview_set_scene(preview, index, NULL);
    }
    page->previewed = preview_scene(preview);
}

static bool place_files(Studio *studio, const Import *import, Error *error)
{
    return (import->picture.paths.count == 0 ||
            scene_set_seabed(studio, &import->item, &import->picture, error)) &&
           (import->sound.paths.count == 0 ||
            scene_set_music(studio, &import->item, &import->sound, error));
}

static bool take_files(Studio *studio, void *state, const FileList *files, Error *error)
{
    ScenesPage *page = state;
    const size_t sounds = file_list_count_sounds(files);
    if (sounds > 1 || files->count - sounds > 1) {
        return error_set(error,
                         "A scene has one seabed and one piece of music. Drop a creature's frames "
                         "on the page Creatures.");
    }
    if (!page->chosen.kind) {
        return error_set(error, "there is no scene to give it to");
    }
    Import import = {place_files, .item = page->chosen};
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->paths[i];
        if (art_is_sound(path)) {
            import.sound = art_of_file(ART_ASSET, path, "music");
        } else {
            import.picture = art_of_file(ART_SEABED, path, "seabed");
        }
    }
    import_queue_add(&studio->imports, &import);
    return true;
}

static bool place_new_scene(Studio *studio, const Import *import, Error *error)
{
    ScenesPage *page = import->page;
    Item scene = import->item;
    const bool ok = scene_add(studio, &import->picture, &scene, error);
    page->chosen = ok ? scene : page->chosen;
    return ok;
}

static bool take_new_scene(Studio *studio, void *state, const FileList *files, Error *error)
{
    (void)error;
    ScenesPage *page = state;
    import_queue_add(&studio->imports,
                     &(Import){place_new_scene, art_of_file(ART_SEABED, files->paths[0], "seabed"),
                               .item = page->chosen, .page = page});
    return true;
}

static void show_order(Studio *studio, ScenesPage *page, size_t place, Rect row)
{
    for (unsigned later = 0; later < 2; later++) {
        /* Before the first it wraps round to a place that there is not. */
        const IniSection *other =
            item_at(&studio->data, &SCENE_ITEM, later ? place + 1 : place - 1);
        Error error;
        if (ui_button(studio->ui, rect_column(row, later, 2, UI_GAP),
                      (UiButtonStyle){later ? "Later" : "Sooner", later ? ICON_DOWN : ICON_UP,
                                      .disabled = !other, .flat = true}) &&
            other) {
            const Item neighbour = item_of_section(&SCENE_ITEM, other);
            studio_report(studio,
                          later ? item_move(&studio->data, &neighbour, &page->chosen, &error)
                                : item_move(&studio->data, &page->chosen, &neighbour, &error),
                          &error);
        }
    }
}

static void show_list(Studio *studio, ScenesPage *page, Rect panel)
{
    static const Frame NO_PICTURE_YET = {0};
    Rect button;
    Rect column = item_list_begin(studio->ui, &page->list, panel, &button);
    size_t place = 0;
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(&studio->data, &SCENE_ITEM, i)); i++) {
        const Item item = item_of_section(&SCENE_ITEM, section);
        const Assets *group = studio_group(studio, item_value(&studio->data, &item, "group"));
        const Sprite *seabed = group ? assets_sprite(group, "seabed") : NULL;
        const char *boss = item_value(&studio->data, &item, "boss");
        const FilePath note = file_path("%s s%s%s", item_value(&studio->data, &item, "time"),
                                        *boss ? ", with " : "", boss);
        place = item_is(&item, &page->chosen) ? i : place;
        if (item_list_row(studio, &column, &item, item_is(&item, &page->chosen),
                          seabed ? seabed->frames : &NO_PICTURE_YET, note.text)) {
            page->chosen = item;
        }
    }
    rect_cut_top(&column, UI_GAP);
    show_order(studio, page, place, ui_wide_row(&column));
    ui_end_scroll(studio->ui, &page->list, column);
    if (ui_button(studio->ui, button, (UiButtonStyle){"Add a scene...", .icon = ICON_ADD})) {
        studio_choose(
            studio,
            (FileChooser){"Its seabed", .extensions = {PICTURE_EXTENSIONS}, .wants_one_file = true},
            NULL, take_new_scene, page);
    }
}

static void show_files(Studio *studio, ScenesPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    if (ui_button(ui,
                  form_row(studio, column, "Seabed",
                           "A picture of 1920 by 1080. One of another size is made to fit."),
                  (UiButtonStyle){"Choose a picture...", .icon = ICON_OPEN})) {
        studio_choose(
            studio,
            (FileChooser){"A seabed", .extensions = {PICTURE_EXTENSIONS}, .wants_one_file = true},
            NULL, take_files, page);
    }
    Rect row = form_row(studio, column, "Music",
                        "It loops. Ogg loads ten times as fast as the other kinds.");
    page->plays_music ^=
        ui_button(ui, rect_cut_left(&row, 72),
                  (UiButtonStyle){"Hear", page->plays_music ? ICON_PAUSE : ICON_PLAY,
                                  .on = page->plays_music});
    rect_cut_left(&row, UI_GAP);
    if (ui_button(ui, row, (UiButtonStyle){"Choose...", .icon = ICON_OPEN})) {
        studio_choose(
            studio,
            (FileChooser){"Its music", .extensions = {SOUND_EXTENSIONS}, .wants_one_file = true},
            NULL, take_files, page);
    }
    const Assets *group = studio_group(studio, item_value(&studio->data, &page->chosen, "group"));
    if (page->plays_music && group) {
        studio->music = (SoundCue){assets_sound(group, "music"), .volume = 1};
    }
}

/* What a boss or a formation needs beside it. */
static void complete(Studio *studio, const Item *scene)
{
    DataFiles *data = &studio->data;
    if (*item_value(data, scene, "boss") && !*item_value(data, scene, "boss_time")) {
        studio_set_number(studio, scene, "boss_time",
                          fmaxf(5, roundf(item_number(data, scene, "time") * 0.45F)));
    }
    const IniSection *species = item_at(data, &SPECIES_ITEM, 0);
    if (species && *item_value(data, scene, "formations") &&
        !*item_value(data, scene, "marchers")) {
        studio_set(studio, scene, "marchers", species->name);
    }
}

static void show_form(Studio *studio, ScenesPage *page, Rect *column)
{
    const Item *item = &page->chosen;
    item_show_head(studio, column, &page->chosen);
    show_files(studio, page, column);
    const uint64_t before = studio->workspace.documents.revision;
    form_show_keys(studio, column, item, KEYS("light", "ambience", "time"));
    ui_heading(studio->ui, column, "Its cast");
    form_show_keys(studio, column, item, KEYS("species", "boss", "boss_time"));
    ui_heading(studio->ui, column, "Its opening");
    form_show_rest(studio, column, item,
                   KEYS("light", "ambience", "time", "species", "boss", "boss_time", "group"));
    form_show_keys(studio, column, item, KEYS("group"));
    if (studio->workspace.documents.revision != before) {
        complete(studio, item);
    }
}

/* A bar for each seat, against the line of an even share. */
static void show_shares(Ui *ui, Rect area, const HeatPicture *heat, float progress)
{
    area = rect_inset(ui_panel(ui, area, rect_cut_top), 16, 8);
    Rect title = rect_cut_top(&area, 22);
    if (progress < 1) {
        const Rect track = rect_inset(rect_cut_right(&title, 120), 0, 9);
        ui_fill(ui, track, UI_HOVER);
        ui_fill(ui, (Rect){track.x, track.y, roundf(track.width * progress), track.height},
                UI_ACCENT);
        ui_note(ui, rect_cut_right(&title, 76), "Measuring");
    }
    ui_note(ui, title, "The points that swim in front of each seat, against an even share");
    const Rect labels = rect_cut_bottom(&area, 18);
    for (uint8_t seat = 0; seat < heat->seat_count; seat++) {
        const float share = heat_share(&heat->heat, seat) * heat->seat_count;
        Rect bar = rect_inset(rect_column(area, seat, heat->seat_count, 0), 8, 0);
        bar = rect_cut_bottom(&bar, roundf(bar.height * fminf(share / 1.6F, 1)));
        ui_fill_rounded(ui, bar, 3,
                        colour_fade(heat_is_fair(heat, seat) ? UI_ACCENT : UI_WARNING,
                                    progress < 1 ? 0.3F : 0.85F));
        char text[32];
        snprintf(text, sizeof text, "Seat %u: %.0f%%", seat + 1U, 100 * share);
        ui_text(ui, rect_column(labels, seat, heat->seat_count, 0), text,
                (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_CENTRE});
    }
    ui_fill(ui, (Rect){area.x, roundf(rect_bottom(area) - area.height / 1.6F), area.width, 1},
            UI_TEXT_COLOUR);
}

static void show_stage(Studio *studio, ScenesPage *page, Preview *preview, Rect area)
{
    Ui *ui = studio->ui;
    Rect bar = stage_cut_bar(ui, &area);
    uint8_t seats = preview_seats(preview);
    if (preview_view_choose_seats(ui, rect_cut_right(&bar, 92), &seats)) {
        preview_set_seats(preview, seats);
    }
    unsigned heat = page->shows_heat;
    ui_segments(ui, rect_cut_left(&bar, 220), (const char *const[]){"In play", "Heat map"}, 2,
                &heat);
    page->shows_heat = heat == 1;
    /* Only in the pass that is shown, of which there is one a frame. */
    if (ui->event.kind == UI_NOTHING && scene_offer_step(&page->offer, preview)) {
        page->heat.heat = page->offer.heat;
        page->heat.seat_count = seats;
        heat_blur(&page->heat.heat);
        heat_picture_paint(&page->heat);
    }
    const float progress = scene_offer_progress(&page->offer);
    ui->animating |= progress < 1;
    const Rect shares = rect_cut_bottom(
        &area, fmaxf(LEAST_SHARES_HEIGHT,
                     roundf(area.height - area.width * STAGE_HEIGHT / STAGE_WIDTH - 14)));
    if (page->shows_heat) {
        const Viewport viewport = stage_in(area);
        const Rect clip = ui_set_clip(ui, area);
        const bool has_heat = page->offer.runs_done > 0;
        picture_stage(ui, &viewport, preview, has_heat ? &page->heat : NULL);
        if (has_heat) {
            picture_shares(ui, &viewport, &page->heat);
        }
        ui_set_clip(ui, clip);
        stage_aim_trial(studio, preview);
    } else {
        stage_rehearse(studio, area, preview, &(Rehearsal){.kind = REHEARSE_SCENE});
    }
    show_shares(ui, shares, &page->heat, progress);
}

static void show(Studio *studio, void *state, Rect area)
{
    ScenesPage *page = state;
    Preview *preview = studio_preview(studio, area);
    if (!preview) {
        return;
    }
    studio->hint =
        studio->hint
            ? studio->hint
            : "Drop a picture to make it this scene's seabed, or a sound to make it its music.";
    settle(studio, page, preview);
    const Rect list = rect_cut_left(&area, ITEM_LIST_WIDTH);
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    show_stage(studio, page, preview, area);
    show_list(studio, page, list);
    Rect column = form_begin(studio->ui, &page->form, form);
    show_form(studio, page, &column);
    ui_end_scroll(studio->ui, &page->form, column);
}

const PageType SCENES_PAGE = {"Scenes", sizeof(ScenesPage), close_page, show,
                              .take_drop = take_files};
