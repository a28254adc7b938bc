/* The debug overlay's graph of frame times. */
#pragma once

#include "app/games/shared/decor.h"
#include "common/base/clock.h"

enum { GRAPH_FRAMES = 240 };

/* A zeroed one is hidden, and has seen no frame. */
typedef struct FrameGraph {
    bool shown;
    Micros times[GRAPH_FRAMES]; /* a ring */
    uint64_t count;
} FrameGraph;

void frame_graph_add_frame(FrameGraph *graph, Micros time);

/* Over all else, since it tells how many items `out` has. */
void frame_graph_draw(const FrameGraph *graph, const Decor *decor, DrawList *out);
