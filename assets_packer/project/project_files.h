/* Which files of an artist's folder are meant as assets. */
#pragma once

#include "assets_packer/format/index.h"
#include "assets_packer/import/source.h"

/* Whether it is a backup, or a file through which a save passes: "a.bak", "a.path.Xy12", "#a.path#"
 * or Vim's "4913". */
bool project_is_leftover(const char *name);

/* Whether it is the project's list of what to leave out of its base. */
bool project_is_removals_file(const char *group, const char *name);

/* Takes project.ini out of `source`, and so too leftovers and the packs that were built there.
 * `notes` gets a line for each of those but the first, and for what lies where no game looks. */
void project_sort_out_files(SourceTree *source, const PackIndex *base, Buffer *notes);
