/* The framing of both links. The fast decoder must agree with the firmware's, byte for byte. */
#include <stdlib.h>

#include "common/link/frame.h"
#include "tests/fuzz/target.h"

enum { ROOM_STEP = 3, ROOM_CHOICES = 256, LONGEST_SEED = 600 };

static void add_frame(Buffer *wire, const LinkFrame *frame)
{
    const size_t start = wire->size;
    uint8_t *out = buffer_extend(wire, FRAME_WIRE_SIZE(frame->payload.size));
    buffer_truncate(wire, start + frame_encode(frame, out));
}

static void prepare(Seeds *seeds)
{
    uint8_t payload[LONGEST_SEED];
    for (size_t i = 0; i < sizeof payload; i++) {
        payload[i] = (uint8_t)(i < LONGEST_SEED / 2 ? i | 1 : i % 7);
    }
    for (size_t size = 0; size < sizeof payload; size += 83) {
        Buffer wire = {0};
        add_frame(&wire, &(LinkFrame){1, 0, {payload, size}});
        add_frame(&wire, &(LinkFrame){1, 0, {payload, size}});
        add_frame(&wire, &(LinkFrame){0, 1, {payload, 2}});
        seeds_add(seeds, ROOM_CHOICES - 1, buffer_bytes(&wire));
        buffer_free(&wire);
    }
}

/* Each decoder's room is a block of its own, so that a byte beyond it is caught. */
static FrameDecoder decoder_for(size_t payload_size)
{
    FrameDecoder decoder;
    const size_t capacity = FRAME_DECODED_SIZE(payload_size);
    frame_decoder_init(&decoder, memory_new(capacity, 1), capacity);
    return decoder;
}

static bool same_frame(const LinkFrame *one, const LinkFrame *other)
{
    return one->type == other->type && one->sequence == other->sequence &&
           fuzz_same(one->payload, other->payload);
}

/* Returns how many frames were whole; if `expected` is given, each must be that. */
static size_t decode_both_ways(Bytes wire, size_t payload_size, const LinkFrame *expected)
{
    FrameDecoder fast = decoder_for(payload_size);
    FrameDecoder slow = decoder_for(payload_size);
    size_t whole = 0;
    while (wire.size > 0) {
        Bytes piece = {wire.data, 1 + (payload_size + whole) % wire.size};
        LinkFrame fast_frame = {0};
        LinkFrame slow_frame = {0};
        const FrameResult result = frame_decode_some(&fast, &piece, &fast_frame);
        for (; wire.data < piece.data; wire.data++, wire.size--) {
            const bool is_last = wire.data + 1 == piece.data;
            require(frame_decode(&slow, *wire.data, &slow_frame) ==
                    (is_last ? result : FRAME_PENDING));
        }
        if (result == FRAME_READY) {
            require(same_frame(&fast_frame, expected ? expected : &slow_frame));
            whole++;
        }
    }
    free(fast.room);
    free(slow.room);
    return whole;
}

static bool take(Bytes input)
{
    const unsigned choice = fuzz_choose(&input, ROOM_CHOICES);
    const LinkFrame frame = {(uint8_t)choice, (uint8_t)input.size, input};
    Buffer wire = {0};
    add_frame(&wire, &frame);
    require(wire.size <= FRAME_WIRE_SIZE(input.size));
    require(decode_both_ways(buffer_bytes(&wire), input.size, &frame) == 1);
    buffer_free(&wire);
    return decode_both_ways(input, (size_t)choice * ROOM_STEP, NULL) > 0;
}

const FuzzTarget FUZZ_FRAMES = {"frames", prepare, take};
