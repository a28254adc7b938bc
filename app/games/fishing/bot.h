/* A player that picks a fish, leads it and fires, through the same buttons as anyone. */
#pragma once

#include "app/games/fishing/player.h"

/* What a bot goes by. */
typedef struct BotSight {
    const Sea *sea;
    const FishingPlayer *player;
    uint64_t tick;
    bool demo;
} BotSight;

/* The Button bits to hold for the next tick. */
uint8_t fishing_bot_buttons(const BotSight *sight, BotState *bot);
