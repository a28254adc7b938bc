/* The cabinet's side of --content. Each of these does nothing in a run without it. */
#pragma once

#include "app/cabinet/cabinet.h"

/* Once the session has its type. */
void reload_open(Cabinet *cabinet);

/* Whether the game may be made: the folder has been read. */
bool reload_is_ready(const Cabinet *cabinet);

/* The game's group, and the digest that a recording knows it by. */
const Assets *reload_game_assets(const Cabinet *cabinet);
Digest reload_digest(const Cabinet *cabinet);

/* Before each tick. If the game's own group has changed, the game is made anew; the purses are the
 * till's, so they stay. False if that fails although the game's check passed. */
bool reload_update(Cabinet *cabinet, Micros now, Error *error);
