/* Taking a pack apart into files. Both make `folder`. They write nothing if they would replace a
 * file in it, unless they wrote that file themselves and it has not been changed. */
#pragma once

#include "assets_packer/format/pack_file.h"
#include "assets_packer/import/watcher.h"

typedef struct Extraction {
    const PackFile *pack;
    const Secret *content;
    const char *folder;
    PackWatcher watcher;
    size_t file_count; /* written so far */
} Extraction;

/* Every frame, sound and data file, under its group and its own name. */
bool extract_assets(Extraction *extraction, Error *error);

/* Every atlas page, as GROUP/page-N.png. */
bool extract_atlases(Extraction *extraction, Error *error);
