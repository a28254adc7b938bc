/* A histogram of the pulses on each money line, and advice from it. Zeroed, it is empty. */
#pragma once

#include "common/link/finding.h"
#include "io_board/protocol/messages.h"

enum { PULSE_BIN_COUNT = 11, PULSE_FATE_COUNT = IO_PULSE_LONG + 1 };

/* The least width of each bin. */
extern const uint16_t PULSE_BINS_MS[PULSE_BIN_COUNT];

typedef struct PulseRange {
    uint32_t count;
    uint16_t least_ms;
    uint16_t most_ms;
} PulseRange;

typedef struct LinePulses {
    uint32_t bins[PULSE_BIN_COUNT][PULSE_FATE_COUNT];
    PulseRange fates[PULSE_FATE_COUNT];
    uint32_t broken; /* wide enough but full of gaps; these are not among `fates` */
    IoPulse last;
} LinePulses;

typedef struct PulseWatch {
    bool following; /* clear it when the board's count may have started again */
    uint16_t next;
    LinePulses lines[IO_MONEY_LINES];
} PulseWatch;

/* Takes the pulses that are new since the last probe. */
void pulse_watch_step(PulseWatch *watch, const IoProbe *probe);

uint32_t line_pulses_refused(const LinePulses *pulses);

/* Whether they counted or not. */
uint32_t line_pulses_count(const LinePulses *pulses);

/* Moves the limits of a pulse, where that would let refused ones count. */
void pulse_watch_advise(const PulseWatch *watch, uint16_t seats, IoSettings *settings);

/* Of the check "coins": only pulses that were refused, or nearly. */
void pulse_watch_judge_widths(const PulseWatch *watch, uint16_t seats, const IoSettings *settings,
                              Findings *findings);

/* All of it. A seat that has given no pulse is not tested. */
void pulse_watch_judge(const PulseWatch *watch, uint16_t seats, const IoSettings *settings,
                       Findings *findings);
