/* What the pages of the rankings remember. */
#pragma once

#include "app/rankings/qr_picture.h"

typedef struct RankingsPage {
    int game; /* among games_at() */
    int span;
    char asked[INITIAL_COUNT + 1]; /* the name that a question is about */
    QrPicture *picture;            /* which drawing changes */
} RankingsPage;
