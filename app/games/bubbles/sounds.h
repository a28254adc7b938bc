/* The sounds of this tick's events, and the music. */
#pragma once

#include "app/games/bubbles/presentation.h"

void bubbles_sounds_tick(BubblesPresentation *presentation, const BubblesWorld *world,
                         GameEvents *to_cabinet);
