/* What the cabinet itself shows: the boot screen, and faults over the game. */
#pragma once

#include "app/cabinet/view.h"
#include "app/frontend/legend.h"
#include "app/frontend/score_cards.h"

/* The whole picture: the game if there is one, and what the cabinet has to say. `legend` is NULL
 * where there are no keys to show, and `cards` where no QR code is wanted. */
void screens_draw(Decor *decor, const CabinetView *view, const Legend *legend, ScoreCards *cards,
                  DrawList *out);
