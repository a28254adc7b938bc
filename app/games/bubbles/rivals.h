/* Who plays against whom in Versus, and the bubbles that go between them. */
#pragma once

#include "app/games/bubbles/match.h"

/* Just after that match's tick: sends on what it has dropped, and tells of its knockout. */
void rivals_deliver(Match *match, Match *matches, uint8_t count);

/* After all have ticked: finds each player's rivals. */
void rivals_meet(Match *matches, uint8_t count, MatchContext *context);

bool rivals_is_in_versus(const Match *match);
