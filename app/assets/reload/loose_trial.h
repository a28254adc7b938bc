/* Asking the games what they make of the loose assets in use, with those that are being tried. */
#pragma once

#include "app/assets/reload/loose_state.h"

typedef struct Refusal {
    Error cause;
    /* The group whose check said so, and within which the cause names a file; or NULL if the cause
     * begins with a path. */
    OverlayGroup *group;
} Refusal;

bool loose_trial_passes(Loose *loose, Refusal *refusal);

/* While the same assets are still being tried: puts a group's refusal in terms of the project's own
 * files. */
void loose_trial_trace(Loose *loose, Refusal *refusal);

/* Makes the removals those of the remove.txt that is in use or being tried. */
bool loose_read_removals(Loose *loose, Error *error);

/* What lies over the group now, for group_changes_free(). */
GroupChanges loose_changes_of(const Loose *loose, const OverlayGroup *group);

bool loose_is_removals_file(const Loose *loose, const LooseAsset *asset);
