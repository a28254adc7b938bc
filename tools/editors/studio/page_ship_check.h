/* The first column of the page Ship: what the packer says of the project. */
#pragma once

#include "tools/editors/studio/page_ship_state.h"

void ship_page_show_check(Studio *studio, ShipPage *page, Rect column);
