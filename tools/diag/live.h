/* The live screen's state, and its pages. */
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

typedef void (*Answered)(Live *live, const char *answer);

struct Live {
    const DiagOptions *options;
    IoConnection *io;
    CryptoConnection *crypto;
    size_t page;
    int seat; /* the chosen one, from 0 */
    size_t scroll;
    Findings io_trouble; /* why the board is not there; renewed now and then */

    DiagTask task;
    DiagTaskKind asked_task; /* that awaits its answer */
    Findings crypto_findings;
    uint32_t crypto_connections; /* when those were made; 0 if the board was away */

    FrameLog logs[2];
    bool shows_crypto_frames;

    const char *question; /* NULL unless one is being asked */
    FilePath answer;
    Answered answered;
    Error notice; /* until the next key */
};

typedef struct LivePage {
    const char *name;
    const char *keys;
    const char *sim_keys; /* further ones, at a simulated IO board */
    bool needs_io;
    void (*draw)(const Live *live);
    void (*press)(Live *live, int key);
} LivePage;

extern const LivePage INPUTS_PAGE;
extern const LivePage COINS_PAGE;
extern const LivePage OUTPUTS_PAGE;
extern const LivePage REPORT_PAGE;
extern const LivePage CRYPTO_PAGE;
extern const LivePage FRAMES_PAGE;

/* Takes a line at the foot of the screen. Esc or an empty one drops the question. */
void live_ask(Live *live, const char *question, Answered answered);

void live_crypto_begin(Live *live);
void live_crypto_step(Live *live);

/* A MonitorSink for a FrameLog. */
void live_log_frame(void *context, const MonitorLine *line);
