/* The sounds of this tick's moments, and the music. */
#pragma once

#include "app/games/bubbles/pageant.h"

void voice_tick(Pageant *pageant, const Festival *festival, GameEvents *events);
