/* The game itself, in a window beside the editor, playing the open documents as they stand. */
#pragma once

#include "tools/editors/shared/documents.h"

/* What is started. The strings must outlast the trial. */
typedef struct TrialGame {
    FilePath program;
    const char *pack; /* these two are NULL for the demo's */
    const char *keys;
} TrialGame;

/* Zeroed, none is running. Set `game` before the first start. */
typedef struct Trial {
    TrialGame game;
    pid_t process;
    FilePath content; /* the folder that the documents are copied to */
    uint64_t revision;
} Trial;

/* Starts the game with its content and its data under `folder`. `place` is where the documents
 * belong within a pack's source. */
bool trial_start(Trial *trial, const char *folder, const char *place, const Documents *documents,
                 Error *error);

/* Copies what has changed, which the game then reloads, and notices when it has ended. */
bool trial_follow(Trial *trial, const Documents *documents, Error *error);

void trial_stop(Trial *trial);
