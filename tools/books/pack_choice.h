/* The pack that bots play, for the commands that have them. */
#pragma once

#include "app/games/shared/game.h"

/* What was given for --pack and --keys. Both are NULL for the demo pack. */
typedef struct PackChoice {
    const char *pack;
    const char *keys;
} PackChoice;

#define PACK_OPTIONS(choice)                                                                       \
    {"pack", .value = &(choice).pack},                                                             \
    {                                                                                              \
        "keys", .value = &(choice).keys                                                            \
    }

/* One without the other is a usage error. */
void pack_choice_check(PackChoice choice);

/* The game's own group, for assets_free(). */
Assets *pack_choice_load(PackChoice choice, const GameType *type, Error *error);
