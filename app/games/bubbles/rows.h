/* What comes on to a board other than by a shot: an opening, new rows, and a rival's bubbles. */
#pragma once

#include "app/games/bubbles/round.h"

/* A level with no goal and a random opening, which gets harder as rows push in. */
BubblesLevel rows_endless_level(const BubblesTuning *tuning, Random *random);

/* From 0: how far an endless round has come. */
uint32_t rows_stage(const Round *round);

/* Shots without a pop that the player has for each new row, and those that are left. */
uint32_t rows_patience(const Round *round);
uint32_t rows_shots_to_push(const Round *round);

/* Whether a board that is played for points needs another row. */
bool rows_run_low(const Round *round);

void rows_push(Round *round, BubblesEvents *events);
void rows_receive(Round *round, BubblesEvents *events);
