/* The thread that talks to the trial hardware, which listens on a Unix socket of packets.
 *
 * The host asks with one line, "LAMPS ACCEPT MOTORS PULSE_MS", whose first three numbers are masks
 * of seats. The hardware answers with one of these, where seats count from 1:
 *
 *     idle    coin SEAT    ticket SEAT    empty SEAT    buttons SEAT BITS
 *
 * It keeps no count. It switches everything off when the socket closes or the questions stop. */
#pragma once

#include "io_board/device.h"

/* Counts here start from 0 when the bus is opened. */
typedef struct BusOutputs {
    Micros given_at;
    uint16_t lamps;
    uint16_t accept;
    uint16_t pay;
    uint32_t ticket_targets[SEAT_LIMIT];
    uint32_t pulse_ms; /* 0 until the setting is known */
    bool test_mode;
} BusOutputs;

typedef struct BusState {
    bool present;
    Error problem;
    DeviceTraffic traffic;
    bool ready;
    uint16_t accepting;
    uint16_t jammed;
    PanelBits held;
    /* A mailbox keeps only its newest value, so a press travels as a count and cannot be lost. */
    uint8_t presses[SEAT_LIMIT][BUTTON_COUNT];
    Counts counts;
} BusState;

typedef struct Bus Bus;

/* `path` must outlast the bus. */
Bus *bus_open(const char *path);
void bus_close(Bus *bus);

void bus_set_outputs(Bus *bus, const BusOutputs *outputs);

/* Leaves `state` alone if nothing is new. */
void bus_read(Bus *bus, BusState *state);
