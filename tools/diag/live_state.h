/* The live screen's state, which its loop and its pages share. */
#pragma once

#include "tools/diag/io_connection.h"
#include "tools/diag/task.h"
#include "tools/diag/terminal.h"

enum { FRAME_LOG_LINES = 128 };

typedef struct FrameLog {
    MonitorLine lines[FRAME_LOG_LINES]; /* a ring */
    size_t count;
    bool paused;
} FrameLog;

typedef struct Live Live;

typedef void (*AnswerHandler)(Live *live, const char *answer);

struct Live {
    const DiagOptions *options;
    IoConnection *io;
    CryptoConnection *crypto;
    size_t page;
    int seat;       /* the chosen one, from 0 */
    int first_line; /* of the money lines that are shown */
    size_t scroll;
    Findings io_absence; /* why the board is not there; renewed now and then */

    DiagTask task;
    DiagTaskKind asked_task; /* that awaits its answer */
    Findings crypto_findings;
    uint32_t crypto_connections; /* when those were made; 0 if the board was away */

    FrameLog logs[2];
    bool shows_crypto_frames;

    const char *question; /* NULL unless one is being asked */
    FilePath answer;
    AnswerHandler on_answer;
    Error notice; /* until the next key */
};

/* Takes a line at the foot of the screen. Esc or an empty one drops the question. */
void live_ask(Live *live, const char *question, AnswerHandler on_answer);
