/* Signs of life for systemd. Not libsystemd's sd_notify(), which waits while systemd is busy. */
#pragma once

#include <stdbool.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "common/base/clock.h"

typedef struct Watchdog {
    int socket; /* negative where no service manager listens */
    struct sockaddr_un address;
    socklen_t address_size;
    Micros interval;
    Micros due;
    bool told_ready;
} Watchdog;

/* From NOTIFY_SOCKET and WATCHDOG_USEC in the environment. */
Watchdog watchdog_open(void);

/* For every frame. It never waits: a sign that is not taken is sent again at the next call. */
void watchdog_feed(Watchdog *watchdog, Micros now);

/* Gives the service the status "ready", by which an update is kept. It too may be called again. */
void watchdog_tell_ready(Watchdog *watchdog);

/* Says that the program is stopping. */
void watchdog_close(Watchdog *watchdog);
