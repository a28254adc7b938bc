/* Turns the bytes of a line, live or from a capture, into a list of frames, and can save them. */
#pragma once

#include <stdio.h>

#include "common/base/file.h"
#include "common/link/capture.h"
#include "common/link/channel.h"

typedef struct MonitorLine {
    Micros time;
    bool from_board;
    bool damaged;
    int sequence; /* negative if damaged */
    const char *name;
    char fields[720];
} MonitorLine;

typedef void (*MonitorSink)(void *context, const MonitorLine *line);

/* It must stay where monitor_init() found it. */
typedef struct Monitor {
    BoardKind kind;
    bool all;         /* also frames that say the same as the last of their type */
    Micros time;      /* for the owner to keep up */
    MonitorSink sink; /* may be NULL */
    void *context;
    FILE *file;
    FilePath path;
    Micros saving_since;
    size_t saved;
    Error problem; /* that ended the saving */
    uint32_t last_fields_crc[UINT8_MAX + 1];
    FrameDecoder decoders[2];
    uint8_t rooms[2][FRAME_DECODED_SIZE(CHANNEL_PAYLOAD_LIMIT)];
} Monitor;

void monitor_init(Monitor *monitor, BoardKind kind);

/* A TapListener. */
void monitor_take(void *context, bool from_board, Bytes bytes);

/* Saving never replaces a file. Stopping is false if not all could be saved. */
bool monitor_start_saving(Monitor *monitor, const char *path, Error *error);
bool monitor_stop_saving(Monitor *monitor, Error *error);

void monitor_format(const MonitorLine *line, char *out, size_t size);
