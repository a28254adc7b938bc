/* A two-way stream of bytes that can go away and come back. One thread uses a transport. Only
 * `wait` ever blocks. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/clock.h"
#include "common/base/error.h"

/* From read and write: the other end is gone. Close, and open again. */
enum { TRANSPORT_GONE = -1 };

/* What a line runs at once it is open. */
enum { LINK_BAUD = 500000 };

typedef struct Transport Transport;

struct Transport {
    bool (*open)(Transport *self, Error *error);
    void (*close)(Transport *self);

    /* Each returns how many bytes it moved, which may be none, or TRANSPORT_GONE. */
    ptrdiff_t (*read)(Transport *self, uint8_t *out, size_t capacity);
    ptrdiff_t (*write)(Transport *self, Bytes bytes);

    /* While open: returns when there is something to read, when there is room to write if
     * `writing`, or after `timeout` of real time. */
    void (*wait)(Transport *self, bool writing, Micros timeout);

    /* The port that is open or was last tried, for messages. */
    const char *(*name)(const Transport *self);

    /* Frees a closed transport. */
    void (*destroy)(Transport *self);

    /* While open, at a host's end. False if the speed stays as it was. */
    bool (*set_baud)(Transport *self, uint32_t baud);
};
