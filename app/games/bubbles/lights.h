/* Turns the events of a tick into cues for the LED strip. */
#pragma once

#include "app/games/bubbles/world.h"

void bubbles_lights_tick(const BubblesWorld *world, const BubblesLights *lights,
                         GameEvents *to_cabinet);
