/* What players see of the choice of games: a card for each, facing every side that has seats. */
#pragma once

#include "app/cabinet/view.h"
#include "app/games/shared/decor.h"

/* Over the game, while the chooser is open. */
void game_cards_draw(const Decor *decor, const CabinetView *view, DrawList *out);

/* In the middle of the table, while it is on offer but closed. */
void game_cards_draw_hint(const Decor *decor, const CabinetView *view, DrawList *out);
