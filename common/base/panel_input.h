/* The state of every stick, button and switch of the cabinet, whatever they are wired to. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/base/panel.h"

/* A mask of seats has bit 0 for seat 1. */
enum { ALL_SEATS = (1 << SEAT_LIMIT) - 1 };

typedef struct PanelBits {
    uint8_t seats[SEAT_LIMIT]; /* Button bits */
    uint8_t switches;          /* Switch bits */
} PanelBits;

typedef struct PanelInput {
    PanelBits held;    /* down now, or for any moment since the last tick */
    PanelBits pressed; /* went down since the last tick */
} PanelInput;

static inline void panel_bits_set(uint8_t *bits, uint8_t which, bool on)
{
    *bits = on ? *bits | which : *bits & (uint8_t)~which;
}

/* Adds the switches of `more`, and its buttons at the seats of a mask. */
static inline void panel_bits_add(PanelBits *bits, const PanelBits *more, uint16_t seats)
{
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (seats >> seat & 1) {
            bits->seats[seat] |= more->seats[seat];
        }
    }
    bits->switches |= more->switches;
}
