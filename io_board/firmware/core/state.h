/* All that the firmware's core holds. core.c runs the seats on it, and comms.c the protocol. */
#pragma once

#include "common/link/frame.h"
#include "io_board/firmware/core/coin.h"
#include "io_board/firmware/core/controls.h"
#include "io_board/firmware/core/dispenser.h"
#include "io_board/firmware/core/journal.h"
#include "io_board/firmware/core/meter.h"
#include "io_board/firmware/core/retained.h"

typedef struct IoSeat {
    CoinLine coin;
    CoinGauge gauge;
    Dispenser dispenser;
    Meter coin_meter;
    Meter ticket_meter;
} IoSeat;

/* Only `outputs` is for the board layer. */
typedef struct IoCore {
    IoOutputLines outputs; /* a bit is 1 where the line is to be driven */

    bool testing; /* coins and tickets go to `test_counts` */
    bool inputs_due;
    bool counters_due;
    bool probe_due;
    uint8_t heartbeat_ms;
    uint8_t counters_ms;
    uint8_t sequence;
    uint16_t host_ms;       /* left until the host counts as quiet */
    uint16_t changeover_ms; /* spent so far on entering or leaving test mode */
    uint16_t report_serial;
    uint32_t now_ms;
    IoHardware hardware;
    volatile Retained *retained;
    IoHeartbeat status; /* kept up to date, to be sent as it is */
    IoControl control;  /* the host's last */
    Controls controls;
    IoSeat seats[SEAT_LIMIT];
    Journal journal;
    IoCounts test_counts;
    IoProbe probe;
    FrameDecoder decoder;
    uint8_t received[FRAME_DECODED_SIZE(IO_PAYLOAD_LIMIT)];
} IoCore;
