/* All that the firmware's core holds. core.c runs the seats on it, money.c their money lines,
 * payout.c their dispensers, and comms.c the protocol. */
#pragma once

#include "common/link/frame.h"
#include "io_board/firmware/core/coin.h"
#include "io_board/firmware/core/controls.h"
#include "io_board/firmware/core/dispenser.h"
#include "io_board/firmware/core/journal.h"
#include "io_board/firmware/core/meter.h"
#include "io_board/firmware/core/notch.h"
#include "io_board/firmware/core/retained.h"

typedef struct IoSeat {
    uint16_t refused_ms; /* as IoAudits has it */
    NotchSensor notch;
    Dispenser dispenser;
    uint8_t since_turn_ms;
    bool has_strayed;     /* since the last visit */
    uint8_t unasked;      /* tickets that are not yet in the audits */
    uint8_t dead_notches; /* that came with the supply dead */
    uint32_t stray_at_ms;
    Meter coin_meter;
    Meter ticket_meter;
} IoSeat;

/* Masks, for the money lines of one kind. */
typedef struct LineBank {
    uint16_t resting;
    uint16_t stuck;
    uint16_t chatters;
} LineBank;

/* When to send a report that seldom changes. */
typedef struct RareReport {
    bool is_news;
    uint8_t repeats; /* left to send at short intervals */
    uint16_t wait_ms;
} RareReport;

/* Only `outputs`, `supply.on` and the lights are for the board layer. */
typedef struct IoCore {
    IoOutputLines outputs; /* a bit is 1 where the line is to be driven */
    Supply supply;

    bool lights_due; /* for the board layer to clear */
    bool testing;    /* coins and tickets go to `test_counts` */
    bool mid_tick;
    bool inputs_due;
    bool counters_due;
    bool probe_due;
    bool greeted; /* a host has asked who it is, since the last IO_CONTROL */
    uint8_t meter_ms;
    uint8_t heartbeat_ms;
    uint8_t counters_ms;
    RareReport audits;
    RareReport line_2_counts;
    uint8_t sequence;
    uint8_t host_sequence;  /* that its next frame should have */
    uint16_t lights_ms;     /* left until they go out */
    uint16_t host_ms;       /* left until the host counts as quiet */
    uint16_t changeover_ms; /* spent so far on entering or leaving test mode */
    uint16_t report_serial;
    uint16_t motors;             /* a mask */
    uint16_t coin_meters_tested; /* masks of those that the host holds on */
    uint16_t ticket_meters_tested;
    LineBank coin_lines;
    LineBank second_lines;
    uint32_t now_ms;
    IoHardware hardware;
    volatile Retained *retained;
    IoHeartbeat status; /* kept up to date, to be sent as it is */
    IoControl control;  /* the host's last */
    Controls controls;
    IoSeat seats[SEAT_LIMIT];
    MoneyLine money_lines[IO_MONEY_LINES];
    Journal journal;
    IoCounts test_counts;
    IoProbe probe;
    IoLights lights;
    FrameDecoder decoder;
    uint8_t received[FRAME_DECODED_SIZE(IO_PAYLOAD_LIMIT)];
} IoCore;
