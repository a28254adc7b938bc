/* Starting and ending the cabinet's relay, which lives for as long as its socket is open. */
#pragma once

#include <sys/types.h>

#include "app/rankings/relay_protocol.h"

/* Zeroed, there is none. */
typedef struct Relay {
    bool is_open;
    int socket;
    pid_t process; /* 0 if systemd started it */
} Relay;

/* Connects to the socket at `path`, so that systemd starts one outside the cabinet's sandbox; or,
 * if that is NULL, starts one as a child. */
bool relay_open(Relay *relay, const char *path, const RelaySetup *setup, Error *error);

void relay_close(Relay *relay);
