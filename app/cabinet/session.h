/* The game that is running: it is ticked, checked, and recorded or compared with a recording.
 * Whatever feeds the game passes through here, and nowhere else. */
#pragma once

#include "app/cabinet/recorder.h"

typedef struct Session {
    const GameType *type;
    void *game;         /* NULL until it has begun */
    const Fonts *fonts; /* the owner sets these two before it begins */
    const Translations *words;
    RecordingHead head;
    Recorder *recorder;

    const char *replay_path;
    Buffer replay;
    ByteReader replay_reader;

    RecordedTick last;
    GameEvents events; /* of the last tick */
    Hash hash;         /* of every tick so far */
    uint64_t ticks;
    uint64_t shots_fired[SEAT_LIMIT];
    uint64_t points[SEAT_LIMIT];
} Session;

/* For a zeroed session: reads the recording, and takes `type` and `head` from it. */
bool session_load_replay(Session *session, const char *path, Error *error);

/* Creates the game, from `type` and `head`. `content` is the digest of the pack. */
bool session_begin(Session *session, const Assets *assets, Digest content, Error *error);

/* Makes the game anew from other assets, with its memory. False, with the old one still there, if
 * they do not suit it. */
bool session_renew(Session *session, const Assets *assets, Error *error);

void session_tick(Session *session, const TickInput *input);

/* Whether any seat is in a game, or a burn-in runs. */
bool session_is_played(const Session *session);

/* Whether a button went down in the last tick. */
bool session_had_press(const Session *session);

/* The slots that were loaded at the recording's next tick. */
uint8_t session_replay_needs(const Session *session);

/* Plays the recording's next tick. False if the game then differs from the recording, or if that is
 * damaged. */
bool session_replay_tick(Session *session, Error *error);
bool session_replay_is_over(const Session *session);

/* False if the recording could not be saved. */
bool session_end(Session *session, Error *error);
