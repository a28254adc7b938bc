/* Turns the events of a slope's tick into cues for the LED strip. */
#pragma once

#include "app/games/shared/lanes.h"
#include "app/games/ski/slope.h"

void ski_lights_tick(const Slope *slope, const Lane *lane, GameEvents *to_cabinet);
