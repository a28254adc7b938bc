/* The commands of reefcade-pack: the publisher's keys, and making, checking and opening packs. */
#pragma once

#include "assets_packer/import/draft.h"

/* The whole program, but for what it knows of games: `check` is run on each draft. */
int pack_commands_run(int argc, char **argv, DraftCheck *check);
