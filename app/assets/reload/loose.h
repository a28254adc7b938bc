/* An artist's folder over the pack: each look at it finds what has changed, lets in what the game
 * accepts, and keeps the last good version of the rest. It all reads the disk, and takes time. */
#pragma once

#include "app/assets/check.h"
#include "assets_packer/format/record.h"

enum { LOOSE_PROBLEM_LIMIT = 16 };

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

typedef struct LooseGroup {
    Name name;
    Assets *assets; /* whole, with the pack's assets too; NULL if the pack's own group will do */
} LooseGroup;

/* The outcome of a change in the folder. */
typedef struct Revision {
    LooseGroup *groups; /* those that changed. Keep each until a later revision replaces it */
    size_t group_count;
    Error problems[LOOSE_PROBLEM_LIMIT]; /* all that stand now, or the first of them */
    size_t problem_count;
    Error news;      /* what was let in, for a person to read; may be empty */
    uint64_t digest; /* of the loose assets in use; 0 for none */
} Revision;

typedef struct Loose Loose;

Loose *loose_new(const LooseOptions *options);
void loose_free(Loose *loose);

/* The first look always gives a revision. A later one gives NULL unless the folder has changed, and
 * is as the look before found it: so a save in several steps is read once, when it is whole. */
Revision *loose_look(Loose *loose);

/* Also frees the assets that are still in it. NULL is allowed. */
void revision_free(Revision *revision);
