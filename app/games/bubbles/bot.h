/* A bot at a seat: it buys, chooses a mode, plays as a fair player would, and enters initials. */
#pragma once

#include "app/games/bubbles/world.h"

/* The Button bits to hold for the next tick. */
uint8_t bubbles_bot_buttons(const BubblesWorld *world, uint8_t seat, BotState *bot);
