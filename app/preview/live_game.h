/* Any game, played by bots for an editor. It has purses that never run out, and no books. */
#pragma once

#include "app/audio/audio.h"
#include "app/theme/theme.h"

typedef struct LiveSetup {
    const GameType *type;
    char start[GAME_START_SIZE]; /* a scene or a level; empty for the usual start */
    uint8_t seat_count;
    uint8_t bot_count; /* with none, it shows what it does while nobody plays */
} LiveSetup;

/* Zeroed, none is running. */
typedef struct LiveGame {
    LiveSetup setup;
    void *game;
    uint32_t age; /* in ticks */
    SoundCue music;
    bool is_held; /* its owner sets this to have no further group loaded */

    GroupOpener open;
    void *context;
    Assets *group;
    Assets *slots[GAME_SLOTS];
    char slot_names[GAME_SLOTS][GAME_START_SIZE];
    TickInput input;
    BotState bots[SEAT_LIMIT];
    GameEvents events;
} LiveGame;

/* It keeps a share of each group that `open` gives, and the theme must outlast it. After a failure
 * none is running. */
bool live_game_start(LiveGame *live, const LiveSetup *setup, GroupOpener open, void *context,
                     const Theme *theme, Error *error);
void live_game_stop(LiveGame *live);

/* Whether `open` now gives another version of a group that it holds. */
bool live_game_is_outdated(const LiveGame *live);

/* Its sounds go to `audio`, unless that is NULL. Its music is left in `music`. */
void live_game_tick(LiveGame *live, Audio *audio);
