/* The course ahead of a skier. Segments come from a source into a buffer, and the built-in stretch
 * stands in for one that is late or cannot be passed, so the buffer never runs dry. */
#pragma once

#include "app/games/ski/segment.h"

enum {
    STREAM_CELLS = 256,
    STREAM_TIMEOUT_TICKS = 2 * TICKS_PER_SECOND,
    SIGHT_UNITS = 720, /* ahead of the skier */
};

/* To keep a run replayable, what it gives and when may follow only from the seed and the ticks. */
typedef struct SegmentSource {
    void *context;

    /* Starts on a segment that can be passed at `speed`, in place of any other. */
    void (*ask)(void *context, uint32_t speed);

    /* Called once a tick after that. False until the segment is there. */
    bool (*take)(void *context, Segment *out);
} SegmentSource;

typedef struct CourseStream {
    SegmentSource source;
    CourseCell cells[STREAM_CELLS];
    int64_t end;            /* the number of the first cell that has not come */
    int64_t last_barred[2]; /* the cell where each lane was, or 0; a landing bars both */
    bool asking;
    uint32_t waited;
    uint32_t speed; /* that it asked for */
    uint32_t fallbacks;
} CourseStream;

/* It begins with `clear` empty cells. */
CourseStream stream_new(SegmentSource source, uint32_t clear);

/* The cells that must lie ahead, for a skier at `speed` to be still short of their end when the
 * source has timed out. */
uint32_t stream_threshold(uint32_t speed);

/* For each tick. `fastest` counts a rocket's boost; `speed` is what new segments must be fit
 * for. */
void stream_tick(CourseStream *stream, int64_t cell, uint32_t fastest, uint32_t speed);

static inline bool stream_is_stocked(const CourseStream *stream, int64_t cell, uint32_t fastest)
{
    return stream->end - cell >= stream_threshold(fastest);
}

/* One that has come, and is not far behind. */
CourseCell stream_cell(const CourseStream *stream, int64_t cell);
