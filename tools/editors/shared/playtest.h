/* The game itself, in a window beside the editor, playing the open documents as they stand. */
#pragma once

#include "tools/editors/shared/documents.h"

/* What is started. The strings must outlast the playtest. */
typedef struct PlaytestGame {
    FilePath program;
    const char *pack; /* these two are NULL for the demo's */
    const char *keys;
} PlaytestGame;

/* Zeroed, none is running. Set `game` before the first start. */
typedef struct Playtest {
    PlaytestGame game;
    pid_t process;
    FilePath content; /* the folder that the documents are copied to */
    uint64_t revision;

    /* Where documents may be for several games: each one's. The current one's game is then run,
     * with its own documents, in place of the group that `place` starts with. NULL otherwise. */
    const char *(*game_of)(const void *context, const Document *document);
    const void *context;
    const char *running; /* that game */
} Playtest;

/* Starts the game with its content and its data under `folder`. `place` is where the documents
 * belong within a pack's source. */
bool playtest_start(Playtest *playtest, const char *folder, const char *place,
                    const Documents *documents, Error *error);

/* Starts it with that command line, up to a NULL, for an owner whose files are on the disk. */
bool playtest_run(Playtest *playtest, const char *const *words, Error *error);

/* Copies what has changed, which the game then reloads, and notices when it has ended. `documents`
 * is NULL after playtest_run(). */
bool playtest_follow(Playtest *playtest, const Documents *documents, Error *error);

void playtest_stop(Playtest *playtest);

/* The cabinet's program, which lies beside this one wherever that was installed. */
FilePath playtest_program(void);
