#include "tools/editors/studio/scene_edits.h"

#include "assets_packer/format/sound_file.h"
#include "assets_packer/import/names.h"
#include "assets_packer/import/source.h"
#include "common/base/text.h"

bool scene_set_seabed(Studio *studio, const Item *scene, const Art *seabed, Error *error)
{
    if (seabed->unfitted.x > 0) {
        ui_tell(studio->ui, "The picture was %.0f by %.0f, so a copy was made to cover the stage.",
                seabed->unfitted.x, seabed->unfitted.y);
    }
    return import_asset(&studio->workspace, seabed, item_value(&studio->data, scene, "group"),
                        "seabed", error);
}

bool scene_set_music(Studio *studio, const Item *scene, const Art *music, Error *error)
{
    return import_asset(&studio->workspace, music, item_value(&studio->data, scene, "group"),
                        "music", error);
}

/* From the project's own file, or the base's Ogg, or else from the samples. */
static bool copy_music(Studio *studio, const char *from, const char *to, Error *error)
{
    static const char *const EXTENSIONS[] = {SOUND_EXTENSIONS};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        const FilePath own =
            workspace_path(&studio->workspace, file_path("%s/music%s", from, EXTENSIONS[i]).text);
        if (file_exists(own.text)) {
            Buffer content = {0};
            const bool ok = file_read(own.text, SOURCE_FILE_LIMIT, &content, error) &&
                            import_content(&studio->workspace, buffer_bytes(&content), to, "music",
                                           EXTENSIONS[i], error);
            buffer_free(&content);
            return ok;
        }
    }
    GroupContents *packed = base_pack_group(&studio->pack.base, from, NULL);
    const CatalogueEntry *entry = packed ? base_group_find(packed, "music", ASSET_SOUND) : NULL;
    if (entry && entry->ogg_size > 0) {
        const Bytes ogg = packed->payloads[entry - packed->catalogue.entries];
        return contents_fetch(packed, ogg, error) &&
               import_content(&studio->workspace, ogg, to, "music", ".ogg", error);
    }
    const Assets *group = studio_group(studio, from);
    const Sound *music = group ? assets_sound(group, "music") : NULL;
    if (!music) {
        return error_set(error, "the group '%s' has no music to start from", from);
    }
    Buffer wav = wav_encode(music);
    const bool ok =
        import_content(&studio->workspace, buffer_bytes(&wav), to, "music", ".wav", error);
    buffer_free(&wav);
    return ok;
}

bool scene_add(Studio *studio, const Art *seabed, Item *scene, Error *error)
{
    const char *path = seabed->paths.paths[0];
    DataFiles *data = &studio->data;
    const char *last = path + name_folder_size(path);
    Item added =
        item_with_free_name(data, &SCENE_ITEM, file_path("%.*s", name_bare_size(last), last).text);
    char stem[DATA_NAME_SIZE - 3];
    text_copy(stem, sizeof stem, file_path("fishing.%s", added.name).text);
    FilePath group = file_path("%s", stem);
    for (unsigned n = 2; studio_group(studio, group.text) ||
                         file_exists(workspace_path(&studio->workspace, group.text).text);
         n++) {
        group = file_path("%s-%u", stem, n);
    }
    const bool ok = item_add(data, &added, scene, error) &&
                    item_set(data, &added, "group", group.text, error) &&
                    scene_set_seabed(studio, &added, seabed, error) &&
                    copy_music(studio, item_value(data, scene, "group"), group.text, error);
    *scene = ok ? added : *scene;
    return ok;
}
