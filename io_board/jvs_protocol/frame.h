/* The frames of JVS: a start byte, the destination, a length, the data and a sum. */
#pragma once

#include "common/base/bytes.h"

enum {
    JVS_BAUD = 115200,
    JVS_MASTER = 0,
    JVS_EVERYONE = 0xFF,
    JVS_DATA_LIMIT = 254,
    JVS_BODY_LIMIT = JVS_DATA_LIMIT + 3, /* all but the start byte, before it is escaped */
    JVS_WIRE_LIMIT = 1 + 2 * JVS_BODY_LIMIT,
};

typedef struct JvsFrame {
    uint8_t to;
    Bytes data;
} JvsFrame;

/* Returns the size. */
size_t jvs_frame_encode(JvsFrame frame, uint8_t wire[JVS_WIRE_LIMIT]);

/* Zeroed, it waits for a start byte. */
typedef struct JvsDecoder {
    bool in_frame;
    bool escaped;
    size_t size;
    uint8_t body[JVS_BODY_LIMIT];
} JvsDecoder;

typedef enum JvsDecoded { JVS_FRAME_PENDING, JVS_FRAME_READY, JVS_FRAME_DAMAGED } JvsDecoded;

/* A frame's data lasts until the next call. */
JvsDecoded jvs_frame_decode(JvsDecoder *decoder, uint8_t byte, JvsFrame *frame);
