/* The ticks of this run's games: each is played, hashed, and recorded or compared with a recording.
 * Whatever feeds a game passes through here, and nowhere else. */
#pragma once

#include "app/cabinet/game_host.h"
#include "app/cabinet/recorder.h"

/* Zeroed, it neither records nor replays. */
typedef struct GameRun {
    Recorder *recorder; /* its owner may set one before it begins */

    const char *replay_path;
    Buffer replay;
    ByteReader replay_reader;
    RecordingHead replay_head;
    GameRequest replay_request; /* the game that the recording needs */

    RecordedTick last;
    GameEvents events; /* of the last tick */
    Hash hash;         /* of every tick so far */
    uint64_t ticks;
    uint64_t shots_fired[SEAT_LIMIT];
    uint64_t points[SEAT_LIMIT];
} GameRun;

bool game_run_load_replay(GameRun *run, const char *path, Error *error);

/* When the first game has been made for `request`, from content of that digest. False if the
 * recording cannot be played on it. */
bool game_run_begin(GameRun *run, const HostedGame *hosted, const GameRequest *request,
                    Digest content, Error *error);

void game_run_tick(GameRun *run, const HostedGame *hosted, const TickInput *input);

/* Plays the recording's next tick, unless a group that it had by then is still to come. False if
 * the game then differs from the recording, or if that is damaged. */
bool game_run_replay_tick(GameRun *run, const HostedGame *hosted, Error *error);
bool game_run_replay_is_over(const GameRun *run);

/* False if the recording could not be saved. */
bool game_run_end(GameRun *run, Error *error);
