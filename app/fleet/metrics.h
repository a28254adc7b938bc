/* A cabinet's figures in Prometheus's text format. docs/fleet.md lists them. */
#pragma once

#include "app/books/lifetime.h"
#include "common/base/clock.h"

enum { FRAME_BUCKETS = 8 };

typedef struct FrameHistogram {
    int64_t counts[FRAME_BUCKETS]; /* each with all that are shorter; the last has every frame */
    Micros total;
} FrameHistogram;

/* What only a running cabinet knows. */
typedef struct RunStatus {
    bool up; /* false once it has stopped cleanly */
    int64_t wall_seconds;
    uint8_t seat_count;
    uint16_t fault_places[FAULT_COUNT]; /* a bit a seat, and the next for the cabinet */
    uint64_t link_frames_ok;
    uint64_t link_frames_bad;
    uint32_t link_reconnects;
    FrameHistogram frames;
    uint64_t dropped_draws;
    char pack_label[64];
    char pack_digest[17]; /* its start; empty until the pack has been read */
} RunStatus;

void frame_histogram_add(FrameHistogram *histogram, Micros time);

/* The ledger gives the labels and the gauges, and `lifetime` every counter. */
void metrics_write_books(Buffer *out, const Ledger *ledger, const Lifetime *lifetime);

/* The ledger gives the machine's name and the game. */
void metrics_write_status(Buffer *out, const Ledger *ledger, const RunStatus *status);
