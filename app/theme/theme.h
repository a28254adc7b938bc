/* The words, fonts and shared colours that a pack's group "cabinet" gives to the games and to the
 * cabinet's own screens. They change in place, so a game that is running follows. One thread only.
 */
#pragma once

#include "app/games/shared/game.h"
#include "app/games/shared/looks.h"
#include "app/theme/group.h"

/* It must stay where it is. */
typedef struct Theme {
    Fonts fonts;
    Translations *words; /* the owner's, with the group's laid over them */
    SharedLooks looks;
    const Assets *group; /* that it follows, or NULL */

    const Fonts *built_in_fonts;
    Fonts *own_fonts;    /* NULL if the group has none */
    uint64_t fonts_hash; /* of their files */
    WordLayer layer;
} Theme;

/* With the built-in looks. Both must outlast it; `fonts` is NULL if nothing will be drawn. */
void theme_init(Theme *theme, const Fonts *fonts, Translations *words);

/* A zeroed one is allowed. */
void theme_free(Theme *theme);

/* Takes up `group`, which must last until the next call, unless it is the one that it follows. NULL
 * gives the built-in looks, and so does a failure. Call it between frames: other fonts take the
 * place of those that a draw list may hold. */
bool theme_follow(Theme *theme, const Assets *group, Error *error);

/* Sets the fonts, words and looks. */
void theme_fill_setup(const Theme *theme, GameSetup *setup);
