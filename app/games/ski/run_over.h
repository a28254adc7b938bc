/* What follows a fall: a revive card, another try, a credit, or the game's end. */
#pragma once

#include "app/games/ski/slope.h"

/* One tick of PHASE_OVER. */
void run_over_tick(Slope *slope, const SeatInput *input, SkiRecords *records,
                   GameEvents *to_cabinet);

/* Goes on to the initials if the game has earned any, or else to its results. */
void run_over_end_game(Slope *slope, const SkiRecords *records);

/* For a skier who has come to the very end: the tries that are left pay, and the game ends. */
void run_over_triumph(Slope *slope, const SkiRecords *records, GameEvents *to_cabinet);
