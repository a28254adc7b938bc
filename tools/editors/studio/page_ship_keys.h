/* The page Ship's rows for the pack's label, and for the keys that sign it. */
#pragma once

#include "tools/editors/studio/page_ship_state.h"

/* These cut from the top of the column. */
void ship_page_show_label(Studio *studio, ShipPage *page, Rect *column);
void ship_page_show_keys(Studio *studio, ShipPage *page, Rect *column);
