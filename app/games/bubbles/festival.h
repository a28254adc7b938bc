/* The whole table: the lanes, the game on each, and the pairing of rivals. */
#pragma once

#include "app/games/bubbles/match.h"
#include "app/games/shared/lanes.h"

typedef struct Festival {
    House house;
    Lanes lanes;
    Match matches[LANE_LIMIT];
    bool burn_in; /* under --load, every lane plays by itself and none is for sale */
} Festival;

/* Fills a zeroed one, which must then stay where it is. */
void festival_init(Festival *festival, const Programme *programme, const GameSetup *setup);
void festival_tick(Festival *festival, const TickInput *input, GameEvents *events);
void festival_hash(const Festival *festival, Hash *hash);

/* The buttons of a bot that plays as a fair player would. */
uint8_t festival_bot(const Festival *festival, uint8_t seat, BotState *mind);
