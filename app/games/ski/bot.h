/* Steers a skier as a person does: by what is in sight, and REACTION_TICKS late. It is the bots'
 * player, and the solver that shows that courses can be passed. */
#pragma once

#include "app/games/ski/descent.h"

/* The Button bits for the next tick. With `lapses` its mind wanders now and then. */
uint8_t ski_bot_steer(const Descent *descent, BotState *bot, bool lapses);
