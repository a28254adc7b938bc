/* A capture: the bytes that passed on a board's line, with their times. docs/link.md gives the
 * format. It is written as it grows, so one that was cut off is good up to the cut. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/clock.h"
#include "common/link/identity.h"

enum { CAPTURE_SIZE_LIMIT = 256 << 20 };

typedef struct CaptureHead {
    BoardKind kind;
    int64_t wall_seconds; /* at its start */
} CaptureHead;

typedef struct CaptureRecord {
    Micros time; /* since the start */
    bool from_board;
    Bytes bytes;
} CaptureRecord;

void capture_add_head(Buffer *out, CaptureHead head);
void capture_add_record(Buffer *out, CaptureRecord record);

/* The errors give the place and the cause; the caller adds the file. Read records until the reader
 * is at its end. */
bool capture_read_head(ByteReader *reader, CaptureHead *head, Error *error);
bool capture_read_record(ByteReader *reader, CaptureRecord *record, Error *error);
