/* The rankings as a web page, for a phone or a wall screen. */
#pragma once

#include "app/games/shared/looks.h"
#include "app/rankings/scores.h"
#include "common/base/buffer.h"

typedef struct PageWord {
    char text[120];
} PageWord;

/* A copy of the pack's words and colours, since the page is made on another thread. */
typedef struct PageLooks {
    PageWord language; /* such as "en" */
    PageWord heading;
    PageWord spans[RANK_SPAN_COUNT];
    PageWord nobody;
    PageWord offline;
    PageWord titles[SETTING_GAME_LIMIT]; /* in the order of games_at() */
    Colour ground;
    Colour card;
    Colour line;
    Colour text;
    Colour heading_colour;
    Colour caption;
    Colour alarm;
} PageLooks;

void page_looks_copy(PageLooks *out, const Translations *words, const SharedLooks *looks);

void page_write(Buffer *out, const ScoreTable *table, const PageLooks *looks, uint32_t today);
