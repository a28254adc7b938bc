/* An artist's folder over the pack: each look at it finds what has changed, lets in what the game
 * accepts, and keeps the last good version of the rest. It all reads the disk, and takes time. */
#pragma once

#include "app/assets/reload/loose_options.h"
#include "app/assets/reload/revision.h"

typedef struct Loose Loose;

Loose *loose_new(const LooseOptions *options);
void loose_free(Loose *loose);

/* The first look always gives a revision. A later one gives NULL unless the folder has changed, and
 * is as the look before found it: so a save in several steps is read once, when it is whole. */
Revision *loose_look(Loose *loose);
