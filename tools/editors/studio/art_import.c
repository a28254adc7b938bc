#include "tools/editors/studio/art_import.h"

#include <stdio.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"

Name import_suggest_name(const FileList *files)
{
    static const char *const SWIMMING_NAMES[] = {SWIMMING_WORDS};
    const FilePath path = folder_absolute(files->paths[0]);
    const char *last = path.text + name_folder_size(path.text);
    Name name;
    text_copy(name.text, sizeof name.text, last);
    if (folder_exists(path.text)) {
        return name;
    }
    const Numbering numbering = name_numbering(name.text);
    name.text[numbering.digit_count > 0 ? numbering.sprite_size : name_bare_size(name.text)] = '\0';
    const bool is_pose =
        text_is(name.text, "hit") || text_is(name.text, "death") ||
        text_choose(name.text, SWIMMING_NAMES, COUNT_OF(SWIMMING_NAMES), &(size_t){0}, NULL);
    if (is_pose || !name.text[0]) {
        const FilePath folder = folder_of(path.text);
        text_copy(name.text, sizeof name.text, folder.text + name_folder_size(folder.text));
    }
    return name;
}

bool import_sprites(Workspace *workspace, const Art *art, const Assets *assets, const char *group,
                    Name *sprite, Error *error)
{
    const Name folder = import_free_name(workspace, assets, group, art->name.text);
    bool ok = name_make(sprite, error, "%s%s", folder.text, art->sprite.name.text);
    for (const ArtFile *file = art->files; ok && file < art->files + art->file_count; file++) {
        ok =
            workspace_put(workspace, file_path("%s/%s%s", group, folder.text, file->name.text).text,
                          buffer_bytes(&file->content), error);
    }
    return ok;
}

bool import_content(Workspace *workspace, Bytes content, const char *group, const char *name,
                    const char *extension, Error *error)
{
    static const char *const PICTURES[] = {PICTURE_EXTENSIONS};
    static const char *const SOUNDS[] = {SOUND_EXTENSIONS};
    _Static_assert(COUNT_OF(PICTURES) == COUNT_OF(SOUNDS), "one loop serves both");
    const FilePath wanted = file_path("%s/%s%s", group, name, extension);
    const char *const *rivals = art_is_sound(wanted.text) ? SOUNDS : PICTURES;
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(PICTURES); i++) {
        const FilePath rival = file_path("%s/%s%s", group, name, rivals[i]);
        if (!text_is(rival.text, wanted.text) &&
            file_exists(workspace_path(workspace, rival.text).text)) {
            ok = workspace_put(workspace, rival.text, (Bytes){0}, error);
        }
    }
    return ok && workspace_put(workspace, wanted.text, content, error);
}

bool import_asset(Workspace *workspace, const Art *art, const char *group, const char *name,
                  Error *error)
{
    return import_content(workspace, buffer_bytes(&art->files->content), group, name,
                          art->files->name.text, error);
}

static bool is_taken(const Workspace *workspace, const Assets *assets, const char *group,
                     const char *name)
{
    const size_t size = strlen(name);
    for (size_t i = 0; assets && i < assets_count(assets); i++) {
        const char *other = assets_at(assets, i)->name;
        if (strncasecmp(other, name, size) == 0 && (other[size] == '/' || other[size] == '\0')) {
            return true;
        }
    }
    return file_exists(workspace_path(workspace, file_path("%s/%s", group, name).text).text);
}

Name import_free_name(const Workspace *workspace, const Assets *assets, const char *group,
                      const char *name)
{
    Name free_name;
    text_copy(free_name.text, sizeof free_name.text, name);
    for (unsigned n = 2; is_taken(workspace, assets, group, free_name.text); n++) {
        snprintf(free_name.text, sizeof free_name.text, "%.200s-%u", name, n);
    }
    return free_name;
}
