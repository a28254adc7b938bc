/* Loads a game's group for the service menu's bots, so that they play the cabinet's own pack. The
 * running game's group is shared with them, since a copy could double the cabinet's memory. */
#pragma once

#include "app/cabinet/game_host.h"
#include "app/service/menu.h"

/* Zeroed, none has been asked for. */
typedef struct MenuGroup {
    const GameType *asked;
} MenuGroup;

/* For every tick, with the menu's request, which may be NULL. */
void menu_group_request(MenuGroup *group, const GameType *wanted, const GameHost *host, Menu *menu);

/* True if the menu has taken over this answer of the loader. */
bool menu_group_take(MenuGroup *group, const LoadedGroup *answer, Menu *menu);
