#include "app/games/ski/stream.h"

#include <assert.h>

#include "app/games/ski/line.h"

CourseStream stream_new(SegmentSource source, uint32_t clear)
{
    return (CourseStream){source, .end = clear};
}

uint32_t stream_threshold(uint32_t speed)
{
    /* Enough cells that the end stays out of sight even if the source takes its whole time. */
    return (speed * (STREAM_TIMEOUT_TICKS + 2) + SIGHT_UNITS * UNIT_STEPS) / CELL_STEPS + 3;
}

/* A gate keeps a skier out of the other lane, as a rock does out of its own. */
static bool keeps_out(const CourseCell *cell, size_t lane)
{
    return item_is_obstacle(cell->kinds[lane]) || cell->kinds[!lane] == ITEM_GATE;
}

/* Each segment can be passed alone. Empty cells between them make sure of the join. */
static int64_t first_place(const CourseStream *stream, const Segment *segment)
{
    int64_t first = stream->end;
    for (uint32_t cell = 0; cell < segment->count; cell++) {
        for (size_t lane = 0; lane < 2; lane++) {
            /* What lies in one lane may send the skier to the other. A ramp may to either. */
            const CourseCell *here = &segment->cells[cell];
            const bool has_ramp = here->kinds[0] == ITEM_RAMP || here->kinds[1] == ITEM_RAMP;
            const int64_t earliest = stream->last_barred[!lane] + segment_gap(stream->speed) - cell;
            if ((has_ramp || keeps_out(here, lane)) && earliest > first) {
                first = earliest;
            }
        }
    }
    return first;
}

static void join(CourseStream *stream, const Segment *segment)
{
    const int64_t first = first_place(stream, segment);
    for (; stream->end < first + segment->count; stream->end++) {
        /* The cells before `first` are the empty ones of the join. */
        const CourseCell cell =
            stream->end < first ? (CourseCell){{0}} : segment->cells[stream->end - first];
        stream->cells[stream->end % STREAM_CELLS] = cell;
        for (size_t lane = 0; lane < 2; lane++) {
            if (cell.kinds[lane] == ITEM_RAMP) {
                stream->last_barred[0] = stream->last_barred[1] = stream->end + JUMP_CELLS;
            } else if (keeps_out(&cell, lane) && stream->end > stream->last_barred[lane]) {
                stream->last_barred[lane] = stream->end;
            }
        }
    }
}

void stream_tick(CourseStream *stream, int64_t cell, uint32_t fastest, uint32_t speed)
{
    const SegmentSource *source = &stream->source;
    if (stream->asking) {
        Segment segment = {0};
        const bool came = source->take(source->context, &segment);
        if (!came && ++stream->waited < STREAM_TIMEOUT_TICKS) {
            return;
        }
        /* The source is not trusted: a course that is late, or cannot be passed, gives way to the
         * built-in one. */
        const bool usable = came && line_check(&segment, stream->speed, NULL);
        if (!usable) {
            segment = segment_built_in();
            stream->fallbacks++;
        }
        stream->asking = false;
        join(stream, &segment);
        /* A source that gives too little each time is no better than a silent one. */
        if (!stream_is_stocked(stream, cell, fastest) && stream->waited > 0) {
            segment = segment_built_in();
            join(stream, &segment);
        }
    }
    if (!stream_is_stocked(stream, cell, fastest)) {
        stream->asking = true;
        stream->waited = 0;
        stream->speed = speed;
        source->ask(source->context, speed);
    }
}

CourseCell stream_cell(const CourseStream *stream, int64_t cell)
{
    assert(cell < stream->end && stream->end - cell <= STREAM_CELLS);
    return stream->cells[cell % STREAM_CELLS];
}
