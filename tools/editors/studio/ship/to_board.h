/* Putting a pack on a crypto board that is plugged into this PC. */
#pragma once

#include "tools/editors/studio/ship/trial_pack.h"

typedef struct BoardOrder {
    FilePath port; /* or "auto" */
    /* A board keeps to its first publisher, so a new one is provisioned only by leave. */
    bool may_provision;
} BoardOrder;

/* `*is_paired` tells whether the board has a cabinet already. If the upload is cut off, the board
 * keeps its old pack, and the next goes on from what had arrived. */
bool board_upload(const BoardOrder *order, const TrialPack *pack, bool *is_paired, Job *job,
                  Error *error);
