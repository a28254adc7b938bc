/* The rankings as players meet them: the card with a QR code at the end of a game, and the venue's
 * best scores over an idle table. */
#pragma once

#include "app/cabinet/view.h"
#include "app/games/shared/decor.h"
#include "app/rankings/qr_picture.h"

/* Zeroed, it is ready. */
typedef struct ScoreCards {
    QrPicture pictures[SEAT_LIMIT];
} ScoreCards;

/* Returns a mask of the seats that have one. */
uint16_t score_cards_draw(ScoreCards *cards, const Decor *decor, const CabinetView *view,
                          DrawList *out);

/* For one side of the table, whose edge's middle is `side`. It shows only now and then, and only
 * on a cabinet that is paired. Returns whether it shows. */
bool score_cards_draw_venue(const Decor *decor, const CabinetView *view, Pose side, DrawList *out);

void score_cards_free(ScoreCards *cards);
