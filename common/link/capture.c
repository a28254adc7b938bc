#include "common/link/capture.h"

#include <string.h>

#define MAGIC "REEF-CAP"

enum { VERSION = 1, MAGIC_SIZE = sizeof MAGIC - 1 };

void capture_add_head(Buffer *out, CaptureHead head)
{
    buffer_add(out, MAGIC, MAGIC_SIZE);
    buffer_add_u8(out, VERSION);
    buffer_add_u8(out, (uint8_t)head.kind);
    buffer_add_u64(out, (uint64_t)head.wall_seconds);
}

void capture_add_record(Buffer *out, CaptureRecord record)
{
    buffer_add_u64(out, (uint64_t)record.time);
    buffer_add_u8(out, record.from_board);
    buffer_add_u32(out, (uint32_t)record.bytes.size);
    buffer_add(out, record.bytes.data, record.bytes.size);
}

bool capture_read_head(ByteReader *reader, CaptureHead *head, Error *error)
{
    const Bytes magic = bytes_take(reader, MAGIC_SIZE);
    const uint8_t version = bytes_get_u8(reader);
    const uint8_t kind = bytes_get_u8(reader);
    *head = (CaptureHead){(BoardKind)kind, (int64_t)bytes_get_u64(reader)};
    if (reader->failed || memcmp(magic.data, MAGIC, MAGIC_SIZE) != 0) {
        return error_set(error, "this is not a capture");
    }
    if (version != VERSION) {
        return error_set(error, "the capture is of version %u, and this program reads %d", version,
                         VERSION);
    }
    return kind == BOARD_IO || kind == BOARD_CRYPTO ||
           error_set(error, "the capture is of an unknown board, kind %u", kind);
}

bool capture_read_record(ByteReader *reader, CaptureRecord *record, Error *error)
{
    const size_t start = reader->at;
    const uint64_t time = bytes_get_u64(reader);
    const uint8_t side = bytes_get_u8(reader);
    /* A reader that runs out gives zeros, and notes it, so one check afterwards covers
     * every field. */
    *record = (CaptureRecord){(Micros)time, side == 1, bytes_take(reader, bytes_get_u32(reader))};
    if (reader->failed) {
        return error_set(error, "byte %zu: the capture is cut off in this record", start);
    }
    return (side <= 1 && time <= INT64_MAX) ||
           error_set(error, "byte %zu: this record is damaged", start);
}
