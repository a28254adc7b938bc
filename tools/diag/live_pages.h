/* The pages of the live screen. */
#pragma once

#include "tools/diag/live_state.h"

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

void live_crypto_begin(Live *live);
void live_crypto_step(Live *live);

/* A MonitorSink for a FrameLog. */
void live_log_frame(void *context, const MonitorLine *line);
