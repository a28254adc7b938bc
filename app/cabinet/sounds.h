/* What the cabinet lets be heard, and how loudly: the game's sounds, and its own. */
#pragma once

#include "app/audio/audio.h"
#include "app/cabinet/view.h"

/* What has been sounded already. It starts zeroed. */
typedef struct CabinetSounds {
    bool muted;            /* the game is not to be heard */
    uint32_t silent_ticks; /* for which no device has taken the sound */
    uint32_t alarms_heard;
    int64_t coins_heard[SEAT_LIMIT]; /* coins and service credits */
    int64_t tickets_heard[SEAT_LIMIT];
} CabinetSounds;

/* Whether `hour` lies in the operator's quiet hours, which may run across midnight. */
bool sounds_hour_is_quiet(const Settings *settings, uint32_t hour);

/* For every tick, even with no game: follows the settings and the time of day. */
void sounds_adjust(CabinetSounds *sounds, Audio *audio, const CabinetView *view);

/* Raises a fault if the sound has nowhere to go, unless it has been turned right down. */
void sounds_watch(CabinetSounds *sounds, const Audio *audio, const CabinetView *view,
                  Alarms *alarms);

/* After that, if the game has had a tick. */
void sounds_play(CabinetSounds *sounds, Audio *audio, const CabinetView *view,
                 const GameEvents *events);

/* Plays each GAME_SOUND and GAME_MUSIC. */
void sounds_play_events(Audio *audio, const GameEvents *events);
