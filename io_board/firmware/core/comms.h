/* The core's side of the protocol, for core.c. */
#pragma once

#include "io_board/firmware/core/state.h"

/* Takes one byte from the host, and acts on the message that it completes, if any. */
void comms_receive(IoCore *core, uint8_t byte);

/* Reports the controls that differ from what the host was last told. */
void comms_send_inputs(IoCore *core);

/* For every millisecond: the heartbeat, the counters and the audits, when they are due. */
void comms_tick(IoCore *core);
