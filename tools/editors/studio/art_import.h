/* Bringing an artist's pictures and sounds into a project. They are read as the packer would read
 * them, and only then copied, as edits that can be undone. The originals stay where they are. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/record.h"
#include "tools/editors/studio/art_kinds.h"
#include "tools/editors/studio/workspace.h"

/* Paths of files and folders. */
typedef struct FileList {
    char **paths;
    size_t count;
    size_t capacity;
} FileList;

void file_list_add(FileList *list, const char *path);
void file_list_free(FileList *list);
size_t file_list_count_sounds(const FileList *list);

/* A name for what the files show: "koi" for koi_03.png, and for koi/swim_03.png too. */
Name import_suggest_name(const FileList *files);

typedef struct ImportedSprite {
    Name name;           /* within the group */
    size_t sprite_count; /* that the files made, but for poses. This is the likeliest to be a
                            creature swimming */
    uint32_t frame_count;
    Vec2 size; /* of what its first frame shows */
} ImportedSprite;

/* Copies them into `folder` of the group. One of some numbered frames brings the rest, and a sheet
 * and its pictures bring each other. */
bool import_sprites(Workspace *workspace, const FileList *files, const char *group,
                    const char *folder, ImportedSprite *sprite, Error *error);

/* Makes the file the asset `name` of the group, in place of any own file that gave that asset. */
bool import_asset(Workspace *workspace, const char *path, const char *group, const char *name,
                  Error *error);

/* The same for content that is at hand. `extension` is such as ".png". */
bool import_content(Workspace *workspace, Bytes content, const char *group, const char *name,
                    const char *extension, Error *error);

/* `name`, or NAME-2 and so on, so that neither the project's folder nor `assets` has it yet. */
Name import_free_name(const Workspace *workspace, const Assets *assets, const char *group,
                      const char *name);
