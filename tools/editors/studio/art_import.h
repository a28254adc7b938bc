/* Putting an artist's pictures and sounds into a project, once they have been read, as edits that
 * can be undone. The originals stay where they are. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/record.h"
#include "tools/editors/studio/art_kinds.h"
#include "tools/editors/studio/art_read.h"
#include "tools/editors/studio/workspace.h"

/* A name for what the files show: "koi" for koi_03.png, and for koi/swim_03.png too. */
Name import_suggest_name(const FileList *files);

/* Copies them into a folder of the group that neither the project nor `assets` has yet, and gives
 * the name that their likeliest sprite has there. */
bool import_sprites(Workspace *workspace, const Art *art, const Assets *assets, const char *group,
                    Name *sprite, Error *error);

/* Makes its file the asset `name` of the group, in place of any own file that gave that asset. */
bool import_asset(Workspace *workspace, const Art *art, const char *group, const char *name,
                  Error *error);

/* The same for content that is at hand. `extension` is such as ".png". */
bool import_content(Workspace *workspace, Bytes content, const char *group, const char *name,
                    const char *extension, Error *error);

/* `name`, or NAME-2 and so on, so that neither the project's folder nor `assets` has it yet. */
Name import_free_name(const Workspace *workspace, const Assets *assets, const char *group,
                      const char *name);
