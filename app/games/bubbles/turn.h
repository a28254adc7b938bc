/* Playing a round, turn by turn: aiming, the shot's flight, the pops, and what comes in after. */
#pragma once

#include "app/games/bubbles/round.h"

/* A round at the start of its first turn. */
Round turn_begin_round(const BubblesRules *rules, Difficulty difficulty, const BubblesLevel *level,
                       Random random);

/* Only while aiming do the buttons do anything. The round stands still once it has a result. */
void turn_tick(Round *round, uint8_t held, uint8_t pressed, BubblesEvents *events);

/* The longest push of the stick that turns the aim by no more than `angle`. */
uint32_t turn_ticks_to_steer(int angle);

/* For a board that several shoot at: takes it up as it now is; and ends a turn whose shot has
 * landed, with none of the usual settling. */
void turn_share_board(Round *round, const Board *board);
void turn_reload(Round *round, uint32_t ticks);

/* Drops the lowest rows of a round that crossed the line, so that it can go on. */
void turn_revive(Round *round, BubblesEvents *events);
