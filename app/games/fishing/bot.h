/* A player that picks a fish, leads it and fires, through the same buttons as anyone. */
#pragma once

#include "app/games/fishing/world.h"

/* The Button bits to hold for the next tick. */
uint8_t fishing_bot_buttons(const FishingWorld *world, uint8_t seat, BotState *bot);
