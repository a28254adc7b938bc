#include "app/games/fishing/big_win.h"

#include "app/games/shared/counters.h"

enum { GATHER_TICKS = 30, ROLL_SHARE = 22 };

void big_win_add(BigWin *win, uint32_t points)
{
    /* A counter that has stopped is a result, and small change must not keep it up for ever. */
    if (win->gathering == 0 && win->tier > 0 && win->shown == win->points) {
        if (points < win->points / 2) {
            return;
        }
        *win = (BigWin){0};
    }
    if (win->points == 0) {
        win->gathering = GATHER_TICKS;
    }
    win->points += points;
}

BigWinStep big_win_tick(BigWin *win, const WinTiers *tiers)
{
    count_down(&win->gathering);
    win->tier_age++;
    if (win->points < tiers->big) {
        win->points = win->gathering > 0 ? win->points : 0;
        return BIG_WIN_QUIET;
    }
    if (win->shown == win->points) {
        if (--win->hold == 0) {
            *win = (BigWin){0};
        }
        return BIG_WIN_QUIET;
    }
    /* Fast at first, and slower as it comes near. */
    win->shown = lesser(win->points, win->shown + (win->points - win->shown) / ROLL_SHARE +
                                         win->points / 200 + 1);
    win->hold = BIG_WIN_HOLD_TICKS;
    const uint32_t tier = 1U + (win->shown >= tiers->huge) + (win->shown >= tiers->mega);
    if (tier == win->tier) {
        return BIG_WIN_ROLLS;
    }
    win->tier = tier;
    win->tier_age = 0;
    return BIG_WIN_NEW_TIER;
}
