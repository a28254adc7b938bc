/* Which folder lies over which pack, and for which game. */
#pragma once

#include "app/assets/check.h"

/* The strings must outlast what they are given to. */
typedef struct LooseOptions {
    const char *folder;
    const char *data_dir; /* is passed over if it lies within */
    const char *pack;     /* these two are NULL for the demo's */
    const char *keys;
    const char *game;
    DataCheck check;      /* that game's, or NULL */
    bool path_boost;      /* send more fish along the paths that changed last */
    const char *encoding; /* of the text files that have no byte-order mark; NULL for UTF-8 */
} LooseOptions;
