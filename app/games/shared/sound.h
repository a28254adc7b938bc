/* Asking the cabinet for sounds and music. */
#pragma once

#include "app/games/shared/game.h"

/* When the mixer's voices run short, a sound takes the voice of one that has no higher priority.
 * So what comes all the time should be low, and what tells a player something should be high. */
typedef enum SoundPriority {
    SOUND_LOW = 1,
    SOUND_NORMAL,
    SOUND_HIGH,
    SOUND_HIGHEST,
} SoundPriority;

static inline SoundCue sound_ranked(SoundCue cue, SoundPriority priority)
{
    cue.priority = (uint8_t)priority;
    return cue;
}

/* A pack may leave out any sound, and such a cue is done without. */
static inline void sound_play(GameEvents *to_cabinet, uint8_t seat, SoundCue cue)
{
    if (cue.sound) {
        game_events_add(to_cabinet, (GameEvent){.kind = GAME_SOUND, .seat = seat, .cue = cue});
    }
}

/* Loops it in place of the present music. A cue with no sound gives silence. */
static inline void sound_play_music(GameEvents *to_cabinet, SoundCue cue)
{
    game_events_add(to_cabinet, (GameEvent){.kind = GAME_MUSIC, .cue = cue});
}
