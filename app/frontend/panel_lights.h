/* The lamps and the LED strip of the simulated panel, along the edge of the stage at each seat. */
#pragma once

#include "app/games/shared/decor.h"
#include "io_board/sim/board.h"

void panel_lights_draw(const IoLights *lights, const Decor *decor, DrawList *out);
