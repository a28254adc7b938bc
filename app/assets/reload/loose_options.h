/* Which folder lies over which pack, and for which game. */
#pragma once

#include "app/assets/group_checks.h"

/* The strings must outlast what they are given to. A folder that has project.ini at the first look
 * is taken as a project (docs/projects.md). */
typedef struct LooseOptions {
    const char *folder;
    const char *data_dir; /* is passed over if it lies within; may be NULL */
    const char *pack;     /* these two are NULL for a project's own base, or else the demo's */
    const char *keys;
    const char *game;
    DataCheck check;            /* that game's, or NULL */
    bool path_boost;            /* send more fish along the paths that changed last */
    const char *encoding;       /* of the text files that have no byte-order mark; NULL for UTF-8 */
    GroupChecks project_checks; /* what else a project must pass: give it data_checks() */
} LooseOptions;
