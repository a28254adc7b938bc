/* Going on after a restart. The board is not stored, so the game goes on in Endless: as far on, as
 * near the line, and with as many safe shots as it had. Its own level would pay for the same easy
 * pops again. */
#pragma once

#include "app/games/bubbles/match.h"

/* For GAME_BOOKMARK. It is 0 until a mode has been chosen. */
uint32_t resume_bookmark(const Match *match, const Purse *purse);

/* Just after match_begin(), for any game. A new one stays as it is. */
void resume_match(Match *match, MatchContext *context, const Purse *purse);
