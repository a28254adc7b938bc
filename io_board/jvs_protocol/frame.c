#include "io_board/jvs_protocol/frame.h"

#include <assert.h>

enum { START = 0xE0, ESCAPE = 0xD0, HEAD_SIZE = 2 };

static void put_escaped(ByteWriter *wire, uint8_t byte)
{
    if (byte == START || byte == ESCAPE) {
        bytes_put_u8(wire, ESCAPE);
        byte--;
    }
    bytes_put_u8(wire, byte);
}

static uint8_t sum_of(JvsFrame frame)
{
    size_t sum = frame.to + frame.data.size + 1;
    for (size_t i = 0; i < frame.data.size; i++) {
        sum += frame.data.data[i];
    }
    return (uint8_t)sum;
}

size_t jvs_frame_encode(JvsFrame frame, uint8_t wire[JVS_WIRE_LIMIT])
{
    assert(frame.data.size <= JVS_DATA_LIMIT);
    ByteWriter writer = bytes_writer(wire, JVS_WIRE_LIMIT);
    bytes_put_u8(&writer, START);
    put_escaped(&writer, frame.to);
    put_escaped(&writer, (uint8_t)(frame.data.size + 1));
    for (size_t i = 0; i < frame.data.size; i++) {
        put_escaped(&writer, frame.data.data[i]);
    }
    put_escaped(&writer, sum_of(frame));
    return writer.at;
}

JvsDecoded jvs_frame_decode(JvsDecoder *decoder, uint8_t byte, JvsFrame *frame)
{
    if (byte == START) {
        const bool cut_short = decoder->in_frame;
        decoder->in_frame = true;
        decoder->escaped = false;
        decoder->size = 0;
        return cut_short ? JVS_FRAME_DAMAGED : JVS_FRAME_PENDING;
    }
    /* A line that turns round often gives a stray byte between frames. */
    if (!decoder->in_frame) {
        return JVS_FRAME_PENDING;
    }
    if (decoder->escaped) {
        decoder->escaped = false;
        byte++;
        if (byte != START && byte != ESCAPE) {
            decoder->in_frame = false;
            return JVS_FRAME_DAMAGED;
        }
    } else if (byte == ESCAPE) {
        decoder->escaped = true;
        return JVS_FRAME_PENDING;
    }
    decoder->body[decoder->size++] = byte;
    const size_t length = decoder->body[1];
    if (decoder->size < HEAD_SIZE + length) {
        return JVS_FRAME_PENDING;
    }
    decoder->in_frame = false;
    if (length == 0) {
        return JVS_FRAME_DAMAGED;
    }
    *frame = (JvsFrame){decoder->body[0], {decoder->body + HEAD_SIZE, length - 1}};
    return sum_of(*frame) == byte ? JVS_FRAME_READY : JVS_FRAME_DAMAGED;
}
