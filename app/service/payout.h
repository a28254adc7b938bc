/* The page that forecasts a game's payout, and finds the rate for a wanted share. */
#pragma once

#include "app/service/page.h"

/* Opens it at the game that is on the table. */
void payout_enter(Menu *menu);
