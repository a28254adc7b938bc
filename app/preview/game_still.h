/* Any game, stopped at a moment at which it plays itself on one lane: a backdrop for an editor. */
#pragma once

#include "app/theme/theme.h"

typedef struct GameStill {
    const GameType *type;
    Assets *group;
    void *game;
} GameStill;

/* Takes over `group`, whatever the result. The theme must outlast it. */
bool game_still_open(GameStill *still, const GameType *type, Assets *group, const Theme *theme,
                     Error *error);

/* Leaves it zeroed, which is allowed too. */
void game_still_close(GameStill *still);

void game_still_draw(const GameStill *still, DrawList *out);
