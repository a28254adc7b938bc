/* The sounds of a slope. A demo is silent under the music, but for its call to whoever is next. */
#pragma once

#include "app/games/shared/lanes.h"
#include "app/games/ski/slope.h"

/* Adds the sounds of the slope's last tick. */
void ski_sounds_tick(const Slope *slope, const Lane *lane, GameEvents *to_cabinet);

/* A sound that the presentation times by itself, from where the lane is. */
void ski_sound_at_lane(const Slope *slope, const Lane *lane, SoundCue cue, float pitch,
                       GameEvents *to_cabinet);
