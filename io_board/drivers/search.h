/* Looks for devices that the configuration does not have yet. It writes to each serial port that
 * nobody uses, so it is done only when a person asks for it. */
#pragma once

#include <stdatomic.h>

#include "common/link/port_search.h"
#include "io_board/device.h"

typedef struct DeviceSearch {
    const char *ports; /* globs */
    const char *nodes;
    const NamedPorts *named; /* which it leaves alone */
    atomic_int *percent;
    const atomic_bool *is_stopped;
} DeviceSearch;

typedef struct SearchResult {
    FoundDevices found;
    Error passed; /* the ports that it could not try, and why; or empty */
} SearchResult;

/* It takes about five seconds for each port. */
void device_search(const DeviceSearch *search, SearchResult *result);
