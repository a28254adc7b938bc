/* Debouncing. A stick or button counts at its first edge, since a player feels every millisecond,
 * and is then ignored while it bounces. A cabinet switch counts only once it has been steady, since
 * a glitch there would give a credit or cry tilt. A zeroed Controls has everything open. */
#pragma once

#include "io_board/protocol/messages.h"

typedef struct Controls {
    IoControls state;
    uint8_t held_off[SEAT_LIMIT];     /* buttons that changed in this period or the one before */
    uint8_t just_changed[SEAT_LIMIT]; /* in this period */
    uint8_t period_ms;
    uint8_t unsteady_ms[SWITCH_COUNT];
} Controls;

/* For every scan. True if a button changed. */
bool controls_scan(Controls *controls, const IoInputLines *lines);

/* For every millisecond. True if a switch changed. */
bool controls_tick(Controls *controls, const IoInputLines *lines);
