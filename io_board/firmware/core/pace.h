/* How fast one dispenser feeds, as learnt from its notches. A card reader that imitates one is ten
 * times as fast, so limits are set in tickets and turned into time here. Zeroed, it is unknown. */
#pragma once

#include "io_board/protocol/messages.h"

typedef enum GapKind {
    GAP_RUNNING,   /* between two notches of a motor that did not stop */
    GAP_FROM_REST, /* which takes in the time to start */
    GAP_KINDS,
} GapKind;

typedef struct Pace {
    uint16_t gap_ms[GAP_KINDS]; /* of the motor's time; 0 while unknown */
    bool doubted;               /* the dispenser may have been changed for another */
} Pace;

/* An unknown gap is taken to be a fifteenth of `jam_ms`. */
static inline uint16_t pace_gap_ms(const Pace *pace, GapKind kind, const IoSettings *settings)
{
    return pace->gap_ms[kind] ? pace->gap_ms[kind] : settings->jam_ms / 15;
}

/* Whether the next gap of that kind will be taken as it comes. */
static inline bool pace_is_learning(const Pace *pace, GapKind kind)
{
    return pace->gap_ms[kind] == 0 || (kind == GAP_RUNNING && pace->doubted);
}

/* Learns from a gap. False if it is so long that a notch was missed in it. */
bool pace_take_gap(Pace *pace, GapKind kind, uint16_t gap_ms, const IoSettings *settings);

/* Brings the EEPROM's bytes up to date if they are far out, and says so. */
bool pace_save(const Pace *pace, uint8_t stored[GAP_KINDS]);
Pace pace_load(const uint8_t stored[GAP_KINDS]);
