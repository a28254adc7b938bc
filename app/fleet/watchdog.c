#include "app/fleet/watchdog.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/number.h"

enum { SIGNS_PER_TIMEOUT = 4 };

Watchdog watchdog_open(void)
{
    Watchdog watchdog = {.socket = -1, .address.sun_family = AF_UNIX};
    const char *path = getenv("NOTIFY_SOCKET");
    if (!path || (*path != '/' && *path != '@') ||
        strlen(path) >= sizeof watchdog.address.sun_path) {
        return watchdog;
    }
    memcpy(watchdog.address.sun_path, path, strlen(path));
    watchdog.address.sun_path[0] = *path == '@' ? '\0' : '/';
    watchdog.address_size = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(path));
    watchdog.socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

    const char *given = getenv("WATCHDOG_USEC");
    uint64_t timeout = 0;
    watchdog.interval = given && number_read_u64(given, 1, SECONDS(3600), &timeout, NULL)
                            ? (Micros)timeout / SIGNS_PER_TIMEOUT
                            : SECONDS(60);
    return watchdog;
}

static bool tell(const Watchdog *watchdog, const char *words)
{
    return watchdog->socket >= 0 &&
           sendto(watchdog->socket, words, strlen(words), MSG_NOSIGNAL,
                  (const struct sockaddr *)&watchdog->address, watchdog->address_size) >= 0;
}

void watchdog_feed(Watchdog *watchdog, Micros now)
{
    /* Ready means that the loop runs. A missing board is a fault to show, and no failed start. */
    if (now >= watchdog->due &&
        tell(watchdog, watchdog->due == 0 ? "READY=1\nWATCHDOG=1" : "WATCHDOG=1")) {
        watchdog->due = now + watchdog->interval + 1;
    }
}

void watchdog_tell_ready(Watchdog *watchdog)
{
    watchdog->told_ready = watchdog->told_ready || tell(watchdog, "STATUS=ready");
}

void watchdog_close(Watchdog *watchdog)
{
    if (watchdog->socket >= 0) {
        tell(watchdog, "STOPPING=1");
        close(watchdog->socket);
    }
    watchdog->socket = -1;
}
