/* Loads a game's group for the service menu's bots, so that they play the cabinet's own pack. It is
 * a copy of their own, since the running game's may be freed at any tick. */
#pragma once

#include "app/assets/loader.h"
#include "app/service/menu.h"

/* Zeroed, none has been asked for. */
typedef struct MenuGroup {
    const GameType *asked;
} MenuGroup;

/* For every tick, with the menu's request, which may be NULL. */
void menu_group_request(MenuGroup *group, const GameType *wanted, Loader *loader, Menu *menu);

/* True if the menu has taken over this answer of the loader. */
bool menu_group_take(MenuGroup *group, const LoadedGroup *answer, Menu *menu);
