/* The sound that each event makes. */
#pragma once

#include "app/games/fishing/world.h"

/* Adds the sounds of the world's last tick. A demo is silent, but for the music. */
void fishing_sounds_tick(const FishingWorld *world, Random *random, GameEvents *to_cabinet);

/* A sound that the presentation times by itself, from the seat. */
void fishing_sound_at_seat(const FishingWorld *world, SoundCue cue, uint8_t seat,
                           GameEvents *to_cabinet);
