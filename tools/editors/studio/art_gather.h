/* Which files an artist means by those that were dropped or chosen. */
#pragma once

#include "assets_packer/import/source.h"

/* Adds what `path` stands for to the zeroed or begun `source`, as files of `folder` in the group:
 * all that a folder holds, or a file with the rest of its frames, its sheet or its sheet's
 * pictures. */
bool art_gather(SourceTree *source, const char *path, bool is_alone, const char *group,
                const char *folder, Error *error);

/* Adds just that file, under `name`. */
bool art_gather_file(SourceTree *source, const char *path, const char *group, const char *name,
                     Error *error);
