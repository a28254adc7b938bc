/* What one look at an artist's folder has come to. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/record.h"
#include "assets_packer/project/problem.h"

enum { LOOSE_PROBLEM_LIMIT = 16 };

typedef struct LooseGroup {
    Name name;
    Assets *assets; /* whole, with the pack's assets too; NULL if the pack's own group will do */
} LooseGroup;

/* The outcome of a change in the folder. */
typedef struct Revision {
    LooseGroup *groups; /* those that changed. Keep each until a later revision replaces it */
    size_t group_count;
    Problem problems[LOOSE_PROBLEM_LIMIT]; /* all that stand now, or the first of them */
    size_t problem_count;
    Error news;      /* what was let in, for a person to read; may be empty */
    Buffer notes;    /* a line for each new thing that is left out, or may not be meant */
    uint64_t stamp;  /* of the folder as it was read, by loose_files_stamp() */
    uint64_t digest; /* of the loose assets in use; 0 for none */
} Revision;

/* `folder` is the artist's. A problem that it lists already is not added again. */
void revision_add_problem(Revision *revision, const char *folder, const Error *problem);

/* Also frees the assets that are still in it. NULL is allowed. */
void revision_free(Revision *revision);
