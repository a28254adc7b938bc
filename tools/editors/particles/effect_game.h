/* Which game an effect belongs to, and that game's sprites. */
#pragma once

#include "app/preview/preview.h"

/* The game whose folder of effects the file lies in, as "ski/effects/spray.fx" does; or NULL. */
const GameType *effect_game_of_folder(const char *file);

/* NULL, with the names that there are, unless it is a game that has effects. */
const GameType *effect_game_named(const char *name, Error *error);

/* Whether it is the game that the preview's own stage is of. The others have a still. */
bool effect_game_is_fishing(const GameType *game);

/* NULL if the preview's pack lacks the game. */
const Assets *effect_game_sprites(Preview *preview, const GameType *game, Error *error);
