/* The checks that are the same for either board: whether it is there, and how clean its line is. */
#pragma once

#include "common/link/finding.h"
#include "common/link/link.h"

typedef enum LineFinding {
    LINE_FOUND,
    LINE_FOUND_SIMULATED,
    LINE_NO_PORT,
    LINE_NO_ANSWER,
    LINE_DEAF,
    LINE_GARBLED,
    LINE_SWAPPED,
    LINE_WRONG_DEVICE,
    LINE_OTHER_VERSION,
    LINE_LOST,
    LINE_CLEAN,
    LINE_BLEMISHED,
    LINE_NOISY,
    LINE_LOSSY,
    LINE_UNUSED,
    LINE_FINDING_COUNT,
} LineFinding;

extern const FindingKind LINE_FINDINGS[LINE_FINDING_COUNT];

/* Whether to stop waiting for a board. Where several ports are searched, one says little. */
bool line_check_gives_up(const LinkStatus *link, bool searches, Micros waited);

/* The check "connection": for a board that works, and for one that does not. */
void line_check_found(const LinkStatus *link, const char *port, Findings *findings);
void line_check_missing(const LinkStatus *link, ChannelCounts frames, Findings *findings);

typedef struct LineCounts {
    uint64_t whole;
    uint64_t damaged;
    uint64_t missed; /* by their numbers, so the damaged ones too */
} LineCounts;

/* Noise can cut one frame in two, or make one of two. */
static inline uint64_t line_counts_spoilt(LineCounts counts)
{
    return counts.missed > counts.damaged ? counts.missed : counts.damaged;
}

/* Adds what has come from the board between two readings. */
void line_counts_add(LineCounts *counts, ChannelCounts before, ChannelCounts after);

/* The check "line". */
void line_check_errors(LineCounts counts, Findings *findings);
