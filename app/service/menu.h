/* The operator's service menu. The test switch opens it, and any seat's stick and buttons work it.
 * It never waits: changes go to the books as orders, and slow work to a thread. */
#pragma once

#include "app/assets/loader.h"
#include "app/audio/audio.h"
#include "app/cabinet/till.h"
#include "app/games/shared/decor.h"
#include "app/service/worker.h"

/* The menu uses these, and owns none. */
typedef struct MenuParts {
    Till *till;
    Loader *loader;
    Audio *audio;
    const Translations *words;
    ServiceWorkerOptions worker;
} MenuParts;

typedef struct Menu Menu;

Menu *menu_new(const MenuParts *parts);

/* After the audio has stopped. NULL is allowed. */
void menu_free(Menu *menu);

/* After till_begin_tick(). It tells the till when to hold the games and the coins. */
void menu_tick(Menu *menu, Micros now);

/* NULL is allowed. */
bool menu_is_open(const Menu *menu);

/* Fills the stage. */
void menu_draw(const Menu *menu, const Decor *decor, DrawList *out);
