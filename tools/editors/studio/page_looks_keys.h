/* The keys of a game's data and of the cabinet's that are looks, picked out of their schemas. */
#pragma once

#include "tools/editors/studio/studio.h"

typedef enum LooksKeys { KEYS_OF_COLOURS, KEYS_OF_ASSETS } LooksKeys;

/* Cuts a row for each whose name or help holds `search`. False if there is none. */
bool looks_keys_show(Studio *studio, Rect *column, const GameType *game, LooksKeys which,
                     const char *search);
