/* The common part of transports that wrap another. One stands first in an allocated struct, whose
 * maker sets `read` and `write`; all else is passed on. */
#pragma once

#include "common/link/transport.h"

typedef struct TransportWrapper {
    Transport transport;
    Transport *inner;
} TransportWrapper;

/* Takes `inner` over. */
TransportWrapper wrapper_around(Transport *inner);
