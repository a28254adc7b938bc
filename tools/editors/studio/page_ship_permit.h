/* The page Ship's answer to a cabinet that asks for a permit, as `reefcade-board permit` gives. */
#pragma once

#include "tools/editors/studio/page_ship_state.h"

/* It cuts from the top of the column. */
void ship_page_show_permit(Studio *studio, ShipPage *page, Rect *column);
