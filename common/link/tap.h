/* A transport that shows a listener every byte that passes through another. */
#pragma once

#include "common/link/transport.h"

typedef void (*TapListener)(void *context, bool from_board, Bytes bytes);

/* Takes `inner` over, which is a host's end. */
Transport *tap_new(Transport *inner, TapListener listener, void *context);
