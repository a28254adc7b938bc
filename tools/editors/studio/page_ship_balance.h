/* The second column of the page Ship: the payout and the seats' fairness, beside the base's. */
#pragma once

#include "tools/editors/studio/page_ship_state.h"

void ship_page_show_balance(Studio *studio, ShipPage *page, Rect column);
