/* The operator's service menu. The test switch opens it, and any seat's stick and buttons work it.
 * It changes nothing of the cabinet, but returns requests. Its slow work is done on a thread. */
#pragma once

#include "app/service/page.h"

/* `words` must outlast it. */
Menu *menu_new(const Translations *words, ServiceWorkerOptions worker);

/* After the audio has stopped. NULL is allowed. */
void menu_free(Menu *menu);

/* For every tick, open or not. The requests last until the next. */
const MenuRequests *menu_tick(Menu *menu, const MenuInput *input);

/* Those of the last tick. */
const MenuRequests *menu_requests(const Menu *menu);

/* Takes over the group that its requests asked for, or with NULL, hears why there is none. */
void menu_give_group(Menu *menu, const GameType *type, Assets *assets, const Error *problem);

/* On a new cabinet, until the set-up guide has passed its offer to install or to restore. */
bool menu_may_replace_books(const Menu *menu);

/* NULL is allowed. */
bool menu_is_open(const Menu *menu);
