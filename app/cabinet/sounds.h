/* What the cabinet lets be heard, and how loudly: the game's sounds, and its own. */
#pragma once

#include "app/cabinet/cabinet.h"

/* Whether `hour` lies in the operator's quiet hours, which may run across midnight. */
bool sounds_hour_is_quiet(const Settings *settings, uint32_t hour);

/* For every tick, even with no game: follows the settings and the time of day. */
void sounds_adjust(Cabinet *cabinet);

/* After each tick of the game. */
void sounds_play(Cabinet *cabinet);

/* Plays each GAME_SOUND and GAME_MUSIC. */
void sounds_play_events(Audio *audio, const GameEvents *events);
