/* The third column of the page Ship: a signed pack for a stick or a board, and what to do next. */
#pragma once

#include "tools/editors/studio/page_ship_state.h"

void ship_page_show_send(Studio *studio, ShipPage *page, Rect column);
