/* What a build is told, and what it tells back. */
#pragma once

#include <stddef.h>

#include "assets_packer/import/draft.h"

typedef struct Reuse {
    size_t reused; /* from the pack that was replaced, or a project's base */
    size_t total;
} Reuse;

typedef struct BuildReport {
    size_t size;
    Reuse frames;
    Reuse atlases; /* a group's pages count as one */
    Reuse chunks;
} BuildReport;

typedef struct BuildOptions {
    const char *source; /* folders */
    const char *keys;
    const char *output;
    const char *label;    /* at most NAME_LIMIT bytes, or NULL */
    const char *encoding; /* of the text files that have no byte-order mark; NULL for UTF-8 */

    PackWatcher watcher;
    DraftCheck *check;   /* or NULL */
    BuildReport *report; /* filled on success; or NULL */
} BuildOptions;
