/* The framing that both boards speak. Freestanding: no allocation and no system call.
 *
 * On the wire a frame is 0x00, then version, type, sequence, payload and CRC-32, all COBS-encoded
 * so that none of their bytes is zero, then 0x00. A receiver is in step again after any zero. */
#pragma once

#include "common/base/bytes.h"

enum {
    FRAME_VERSION = 1,
    FRAME_OVERHEAD = 7, /* version, type, sequence and CRC */
};

/* The room that a decoder needs for a payload of `size`, and the most that it takes on the wire. */
#define FRAME_DECODED_SIZE(size) ((size) + FRAME_OVERHEAD)
#define FRAME_WIRE_SIZE(size) (FRAME_DECODED_SIZE(size) + FRAME_DECODED_SIZE(size) / 254 + 3)

typedef struct LinkFrame {
    uint8_t type;
    uint8_t sequence; /* one more for each frame that a side sends */
    Bytes payload;
} LinkFrame;

typedef enum FrameResult {
    FRAME_PENDING,
    FRAME_READY,
    FRAME_REPEATED,      /* the same as the frame before, and to be ignored */
    FRAME_DAMAGED,       /* too short, too long, or the CRC is wrong */
    FRAME_OTHER_VERSION, /* whole, but of a framing that this side does not speak */
} FrameResult;

typedef struct FrameDecoder {
    uint8_t *room;
    size_t capacity;
    size_t size;
    uint8_t run_left; /* bytes until the next COBS code */
    bool zero_due;
    bool overflowed;
    uint32_t last_crc;
} FrameDecoder;

/* Writes the frame to `out`, which holds FRAME_WIRE_SIZE(payload size), and returns its size. */
size_t frame_encode(const LinkFrame *frame, uint8_t *out);

/* How many frames are missing before this one. `next` is the sequence number that should come, and
 * is moved on. A frame that comes late counts for nothing. */
uint8_t frame_count_missed(uint8_t *next, const LinkFrame *frame);

/* `room` must outlast the decoder. */
void frame_decoder_init(FrameDecoder *decoder, uint8_t *room, size_t capacity);

/* Takes one byte. With FRAME_READY, `frame` points into the decoder's room until the next call. */
FrameResult frame_decode(FrameDecoder *decoder, uint8_t byte, LinkFrame *frame);

/* The same for many bytes, and much faster. It takes them off the front of `input`, up to the first
 * whose result is not FRAME_PENDING, or else all. */
FrameResult frame_decode_some(FrameDecoder *decoder, Bytes *input, LinkFrame *frame);
