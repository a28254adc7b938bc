/* The project's pack, built in a temporary folder. Building it is the check, the bots play it, and
 * it is what is sent. Each build takes from the last what has not changed. */
#pragma once

#include "assets_packer/project/problem.h"
#include "assets_packer/project/project.h"
#include "tools/editors/shared/job.h"

/* Past these, warnings are only counted. */
enum { FINDING_LIMIT = 100 };

/* What the packer said of a project. */
typedef struct PackFindings {
    Problem error; /* the packer stops at the first; its text is empty if there is none */
    Problem warnings[FINDING_LIMIT];
    size_t warning_count; /* of all, which may be more than are kept */
    size_t pack_size;
} PackFindings;

/* Start it zeroed. */
typedef struct TrialPack {
    FilePath scratch;
    FilePath path;
    FilePath keys;
    Project project;
} TrialPack;

/* `keys` is NULL for a pack that is only tried. */
bool trial_pack_build(TrialPack *pack, const char *folder, const char *keys, PackFindings *findings,
                      Job *job, Error *error);

void trial_pack_remove(TrialPack *pack);
