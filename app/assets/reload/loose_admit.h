/* Judging the assets that have changed: each is let in only if the game accepts it. */
#pragma once

#include "app/assets/reload/loose_state.h"
#include "app/assets/reload/revision.h"

/* Settles every pending asset, and puts the outcome into the revision. */
void loose_admit(Loose *loose, Revision *revision);
