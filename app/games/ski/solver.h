/* Steers a skier as a person does: by what is in sight, and REACTION_TICKS late. It steers for the
 * bots and the demos, and shows that courses can be passed. */
#pragma once

#include "app/games/ski/descent.h"

/* The Button bits for the next tick. With `lapses` its attention wanders now and then. */
uint8_t ski_solver_steer(const Descent *descent, BotState *bot, bool lapses);
