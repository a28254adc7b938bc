/* Turns the events of a tick into cues for the LED strip. */
#pragma once

#include "app/games/fishing/world.h"

void fishing_lights_tick(const FishingWorld *world, GameEvents *to_cabinet);
