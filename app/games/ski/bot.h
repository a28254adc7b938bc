/* A bot at a seat: it buys, skis with a lapse now and then, throws its bombs and enters
 * initials. */
#pragma once

#include "app/games/ski/world.h"

/* The Button bits to hold for the next tick. */
uint8_t ski_bot_buttons(const SkiWorld *world, uint8_t seat, BotState *bot);
