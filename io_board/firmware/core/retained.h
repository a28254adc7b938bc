/* What a seat remembers across a reset, in RAM that start-up leaves alone. It covers the moments in
 * which a count is not yet in the journal. */
#pragma once

#include "io_board/firmware/core/notes.h"

typedef enum RetainedFlag {
    RETAINED_ON_NOTCH = 1,
    RETAINED_WENT_DARK = 2,
    RETAINED_AWAITED = 4
} RetainedFlag;

typedef struct SeatMemory {
    uint32_t coins;
    uint32_t tickets;
    uint32_t coin_meter_due;
    uint32_t ticket_meter_due;
    uint8_t coin_phase;
    uint8_t coin_pulses;
    uint8_t line_2_pulses; /* the low byte, since each one costs time in the CRC */
    uint8_t line_2_phase;
    uint8_t dispenser; /* RetainedFlag bits */
    bool testing;
} SeatMemory;

/* Each seat is there twice with a CRC, so a reset in mid-write spoils one copy at most. Only the
 * same program reads it back, so this is no stored format. */
typedef struct Retained {
    struct {
        SeatMemory memory;
        uint32_t crc;
    } copies[SEAT_LIMIT][2];
    /* Apart, since they seldom change and a CRC takes time. */
    struct {
        SeatNotes notes;
        uint32_t crc;
    } notes[SEAT_LIMIT][2];
    BlindRun blind_runs[SEAT_LIMIT];
} Retained;

void retained_save(volatile Retained *retained, uint8_t seat, const SeatMemory *memory);
void retained_save_notes(volatile Retained *retained, uint8_t seat, const SeatNotes *notes);

/* False if neither copy of one of them is whole. */
bool retained_load(const volatile Retained *retained, uint8_t seat, SeatMemory *memory,
                   SeatNotes *notes);
