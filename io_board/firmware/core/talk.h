/* The core's side of the protocol, for core.c. */
#pragma once

#include "io_board/firmware/core/core.h"

/* Reports the controls that differ from what the host was last told. */
void talk_send_inputs(IoCore *core);

/* For every millisecond: the heartbeat and the counters, when they are due. */
void talk_tick(IoCore *core);
