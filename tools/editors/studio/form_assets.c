#include "tools/editors/studio/form_assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { BUTTON_WIDTH = 28 };

typedef enum Picked { PICKED_NOTHING, PICKED_ASSET, PICKED_NONE, PICKED_FILE } Picked;

void form_cut_pose(char *sprite, const char *pose)
{
    const int folder = name_folder_size(sprite);
    if (folder > 0 && text_is(sprite + folder, pose)) {
        sprite[folder - 1] = '\0';
    }
}

static bool is_offered(const FormRow *row, const Asset *asset, AssetKind kind)
{
    const DataField *field = row->field;
    if (asset->kind != kind) {
        return false;
    }
    if (kind == ASSET_DATA) {
        return name_has_extension(asset->name, ".fx");
    }
    /* Of a folder of poses, only the first stands for it. */
    for (size_t i = 1; field->parts && field->parts[i]; i++) {
        if (text_is(asset->name + name_folder_size(asset->name), field->parts[i])) {
            return false;
        }
    }
    return kind == ASSET_SOUND || (float)asset->sprite.frame_count >= field->low;
}

/* A dropdown of the group's assets of that kind, with `*name` chosen. */
static Picked pick_asset(const FormRow *row, Rect rect, AssetKind kind, Name *name)
{
    const Assets *assets = studio_group(row->studio, row->item->group);
    const size_t most = assets ? assets_count(assets) : 0;
    UiMenuItem *items = memory_new(most + 2, sizeof *items);
    Name *names = memory_new(most + 2, sizeof *names);
    /* An effect is made on its own page. */
    items[0] = (UiMenuItem){"From a file...", .disabled = kind == ASSET_DATA};
    items[1] = (UiMenuItem){"None", .disabled = !row->field->optional};
    size_t count = 2;
    size_t chosen = name->text[0] ? SIZE_MAX : 1;
    for (size_t i = 0; i < most; i++) {
        const Asset *asset = assets_at(assets, i);
        if (!is_offered(row, asset, kind)) {
            continue;
        }
        text_copy(names[count].text, sizeof names->text, asset->name);
        if (row->field->parts) {
            form_cut_pose(names[count].text, row->field->parts[0]);
        }
        chosen = text_is(names[count].text, name->text) ? count : chosen;
        items[count] = (UiMenuItem){names[count].text,
                                    .picture = kind == ASSET_SPRITE ? asset->sprite.frames : NULL,
                                    .divided = count == 2};
        count++;
    }
    Picked picked = PICKED_NOTHING;
    if (ui_dropdown(row->studio->ui, rect, name->text, items, count, &chosen)) {
        static const Picked FIRST[] = {PICKED_FILE, PICKED_NONE};
        picked = chosen < COUNT_OF(FIRST) ? FIRST[chosen] : PICKED_ASSET;
        *name = names[chosen];
    }
    free(items);
    free(names);
    return picked;
}

static Name name_of(const char *value)
{
    Name name;
    text_copy(name.text, sizeof name.text, value);
    return name;
}

static void ask_for_file(const FormRow *row, FileChooser chooser, FileTaker taker)
{
    FormState *form = &row->studio->form;
    form->asked_item = *row->item;
    form->asked_field = row->field;
    studio_choose(row->studio, chooser, NULL, taker, form);
}

static bool place_sprite(Studio *studio, const Import *import, Error *error)
{
    const Item *item = &import->item;
    const DataField *field = import->field;
    Name sprite;
    if (!import_sprites(&studio->workspace, &import->picture, studio_group(studio, item->group),
                        item->group, &sprite, error)) {
        return false;
    }
    if (field->parts) {
        form_cut_pose(sprite.text, field->parts[0]);
    }
    return item_set(&studio->data, item, field->key, sprite.text, error);
}

static bool take_sprite(Studio *studio, void *context, const FileList *files, Error *error)
{
    (void)error;
    const FormState *form = context;
    const Item *item = &form->asked_item;
    const DataField *field = form->asked_field;
    const FilePath folder =
        file_path("%s/%s", field->parts ? "fish" : "art", item->name[0] ? item->name : field->key);
    import_queue_add(&studio->imports, &(Import){place_sprite, art_of_sprites(files, folder.text),
                                                 .item = *item, .field = field});
    return true;
}

void form_show_sprite(const FormRow *row)
{
    Name name = name_of(row->value);
    const Picked picked = pick_asset(row, row->rect, ASSET_SPRITE, &name);
    if (picked == PICKED_FILE) {
        ask_for_file(row,
                     (FileChooser){"A picture, a frame or a sheet",
                                   .extensions = {PICTURE_EXTENSIONS, SHEET_EXTENSIONS}},
                     take_sprite);
    } else if (picked != PICKED_NOTHING) {
        form_row_set(row, name.text);
    }
}

void form_show_effect(const FormRow *row)
{
    Rect rect = row->rect;
    const Rect button = rect_cut_right(&rect, BUTTON_WIDTH);
    rect_cut_right(&rect, UI_GAP);
    Name name = name_of(row->value);
    if (pick_asset(row, rect, ASSET_DATA, &name) != PICKED_NOTHING) {
        form_row_set(row, name.text);
    }
    if (ui_button(row->studio->ui, button,
                  (UiButtonStyle){
                      .icon = ICON_RIGHT, .tip = "Edit this effect", .disabled = !*row->value})) {
        studio_go(row->studio, PAGE_EFFECTS,
                  &(Place){file_path("%s/%s", row->item->group, row->value), 0, ""});
    }
}

Art form_sound_art(const char *path)
{
    const char *last = path + name_folder_size(path);
    return art_of_file(ART_ASSET, path, file_path("sounds/%.*s", name_bare_size(last), last).text);
}

bool form_place_sound(Studio *studio, const Item *item, const char *key, const Art *sound,
                      Error *error)
{
    const Name name = import_free_name(&studio->workspace, studio_group(studio, item->group),
                                       item->group, sound->name.text);
    return import_asset(&studio->workspace, sound, item->group, name.text, error) &&
           item_set(&studio->data, item, key, file_path("%s 1", name.text).text, error);
}

static bool place_sound(Studio *studio, const Import *import, Error *error)
{
    return form_place_sound(studio, &import->item, import->field->key, &import->sound, error);
}

static bool take_sound(Studio *studio, void *context, const FileList *files, Error *error)
{
    (void)error;
    const FormState *form = context;
    import_queue_add(&studio->imports,
                     &(Import){place_sound, .sound = form_sound_art(files->paths[0]),
                               .item = form->asked_item, .field = form->asked_field});
    return true;
}

void form_show_sound(const FormRow *row)
{
    Studio *studio = row->studio;
    /* The volume is the last word. */
    Name name = name_of(row->value);
    char *gap = strrchr(name.text, ' ');
    float volume = 1;
    if (gap && number_read_float(gap + 1, 0, 2, &volume, NULL)) {
        *gap = '\0';
        text_trim(name.text);
    }
    const Picked picked = pick_asset(row, row->rect, ASSET_SOUND, &name);
    if (picked == PICKED_FILE) {
        ask_for_file(
            row, (FileChooser){"A sound", .extensions = {SOUND_EXTENSIONS}, .wants_one_file = true},
            take_sound);
        return;
    }
    bool is_changed = picked != PICKED_NOTHING;
    bool is_played = picked == PICKED_ASSET;
    if (*row->value) {
        Rect below = form_row_more(row);
        is_played |= ui_button(studio->ui, rect_cut_left(&below, 72),
                               (UiButtonStyle){"Hear", .icon = ICON_PLAY});
        rect_cut_left(&below, UI_GAP);
        is_changed |=
            ui_number(studio->ui, below, "volume", &volume, (UiRange){0, 2, 0.05F, "volume", true});
    }
    if (is_changed) {
        form_row_set(
            row, name.text[0] ? file_path("%s %s", name.text, number_text(volume).text).text : "");
    }
    const Assets *assets = studio_group(studio, row->item->group);
    if (is_played && assets) {
        audio_play(studio->pack.audio,
                   &(SoundCue){assets_sound(assets, name.text), .volume = volume});
    }
}
