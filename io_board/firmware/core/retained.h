/* What a seat remembers across a reset, in RAM that start-up leaves alone. It covers the moments in
 * which a count is not yet in the journal. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/panel.h"

typedef struct SeatMemory {
    uint32_t coins;
    uint32_t tickets;
    uint32_t coin_meter_due;
    uint32_t ticket_meter_due;
    uint8_t coin_phase;
    uint8_t coin_pulses;
    bool on_notch;
    bool testing;
} SeatMemory;

/* Each seat is there twice with a CRC, so a reset in mid-write spoils one copy at most. Only the
 * same program reads it back, so this is no stored format. */
typedef struct Retained {
    struct {
        SeatMemory memory;
        uint32_t crc;
    } copies[SEAT_LIMIT][2];
} Retained;

void retained_save(volatile Retained *retained, uint8_t seat, const SeatMemory *memory);

/* False if neither copy is whole. */
bool retained_load(const volatile Retained *retained, uint8_t seat, SeatMemory *memory);
