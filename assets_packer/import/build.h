/* Making a pack of a folder. */
#pragma once

#include <stddef.h>

#include "assets_packer/import/draft.h"

typedef struct BuildOptions {
    const char *source; /* folders */
    const char *keys;
    const char *output;
    const char *label; /* at most NAME_LIMIT bytes, or NULL */

    /* If set, called after each file is read. Sealing follows the last. */
    void (*progress)(size_t done, size_t total);

    DraftCheck *check; /* or NULL */
} BuildOptions;

/* On failure, a pack that was at `output` is still whole. The keys and the output are left out if
 * they lie within the source. */
bool pack_build(const BuildOptions *options, Error *error);
