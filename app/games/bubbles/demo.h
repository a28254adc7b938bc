/* The demonstration that a free lane plays by itself, in silence and for no money. */
#pragma once

#include "app/games/bubbles/match.h"

/* On a level chosen at random. */
void demo_begin(Match *match, MatchContext *context);
void demo_tick(Match *match, MatchContext *context);
