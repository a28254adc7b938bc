/* A seat's big win: points that come close together are added up, and from a tier's mark on a
 * counter rolls up to them. */
#pragma once

#include "app/games/fishing/rules.h"

enum { BIG_WIN_TIER_COUNT = 3, BIG_WIN_HOLD_TICKS = 100 };

/* Zeroed, there is none. */
typedef struct BigWin {
    uint32_t points;
    uint32_t gathering; /* ticks for which further points still join */
    uint32_t shown;     /* on the counter */
    uint32_t tier;      /* that the counter has reached, from 1; 0 while nothing shows */
    uint32_t tier_age;  /* in ticks */
    uint32_t hold;      /* ticks for which it stays, once the counter has stopped */
} BigWin;

typedef enum BigWinStep { BIG_WIN_QUIET, BIG_WIN_ROLLS, BIG_WIN_NEW_TIER } BigWinStep;

void big_win_add(BigWin *win, uint32_t points);
BigWinStep big_win_tick(BigWin *win, const WinTiers *tiers);
