#include "common/link/frame.h"

#include <string.h>

#include "common/link/crc32.h"

enum { HEADER_SIZE = 3, CRC_SIZE = 4, LONGEST_RUN = 0xFF };

/* COBS cuts the bytes into runs at each zero. A run starts with a code: its length, plus one. */
typedef struct CobsEncoder {
    uint8_t *code;
    uint8_t *next;
} CobsEncoder;

static void encode(CobsEncoder *encoder, Bytes bytes)
{
    uint8_t *code = encoder->code;
    uint8_t *next = encoder->next;
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] != 0) {
            *next++ = bytes.data[i];
        }
        if (bytes.data[i] == 0 || next - code == LONGEST_RUN) {
            *code = (uint8_t)(next - code);
            code = next++;
        }
    }
    *encoder = (CobsEncoder){code, next};
}

size_t frame_encode(const LinkFrame *frame, uint8_t *out)
{
    const uint8_t header[HEADER_SIZE] = {FRAME_VERSION, frame->type, frame->sequence};
    uint8_t crc[CRC_SIZE];
    ByteWriter crc_writer = bytes_writer(crc, sizeof crc);
    bytes_put_u32(&crc_writer,
                  crc32_add(crc32_add(0, (Bytes){header, sizeof header}), frame->payload));

    /* The leading zero ends whatever noise came before this frame. */
    out[0] = 0;
    CobsEncoder encoder = {.code = out + 1, .next = out + 2};
    encode(&encoder, (Bytes){header, sizeof header});
    encode(&encoder, frame->payload);
    encode(&encoder, bytes_written(&crc_writer));
    *encoder.code = (uint8_t)(encoder.next - encoder.code);
    *encoder.next++ = 0;
    return (size_t)(encoder.next - out);
}

uint8_t frame_count_missed(uint8_t *next, const LinkFrame *frame)
{
    enum { LATE_FRAMES = 8 };
    const uint8_t gap = (uint8_t)(frame->sequence - *next);
    if (gap > UINT8_MAX - LATE_FRAMES) {
        return 0;
    }
    *next = (uint8_t)(frame->sequence + 1);
    return gap;
}

void frame_decoder_init(FrameDecoder *decoder, uint8_t *room, size_t capacity)
{
    *decoder = (FrameDecoder){.capacity = capacity};
    decoder->room = room;
}

static void keep(FrameDecoder *decoder, uint8_t byte)
{
    if (decoder->size < decoder->capacity) {
        decoder->room[decoder->size++] = byte;
    } else {
        decoder->overflowed = true;
    }
}

static FrameResult end_frame(FrameDecoder *decoder, LinkFrame *frame)
{
    if (decoder->size == 0 && decoder->run_left == 0 && !decoder->zero_due) {
        return FRAME_PENDING; /* the gap between one frame's last zero and the next one's first */
    }
    if (decoder->overflowed || decoder->run_left > 0 || decoder->size < FRAME_OVERHEAD) {
        return FRAME_DAMAGED;
    }
    const uint8_t *room = decoder->room;
    size_t checked = decoder->size - CRC_SIZE;
    ByteReader crc_reader = bytes_reader((Bytes){room + checked, CRC_SIZE});
    uint32_t crc = bytes_get_u32(&crc_reader);
    if (crc != crc32_add(0, (Bytes){room, checked})) {
        return FRAME_DAMAGED;
    }
    if (room[0] != FRAME_VERSION) {
        return FRAME_OTHER_VERSION;
    }
    /* The CRC covers the sequence number, so a message sent anew has another. */
    if (crc == decoder->last_crc) {
        return FRAME_REPEATED;
    }
    decoder->last_crc = crc;
    *frame = (LinkFrame){room[1], room[2], {room + HEADER_SIZE, checked - HEADER_SIZE}};
    return FRAME_READY;
}

FrameResult frame_decode(FrameDecoder *decoder, uint8_t byte, LinkFrame *frame)
{
    if (byte == 0) {
        FrameResult result = end_frame(decoder, frame);
        decoder->size = 0;
        decoder->run_left = 0;
        decoder->zero_due = false;
        decoder->overflowed = false;
        return result;
    }
    if (decoder->run_left > 0) {
        keep(decoder, byte);
        decoder->run_left--;
    } else {
        /* This byte is a code. The zero that ended the run before is kept only now, for a frame's
         * last run has none. */
        if (decoder->zero_due) {
            keep(decoder, 0);
        }
        decoder->run_left = (uint8_t)(byte - 1);
        decoder->zero_due = byte != LONGEST_RUN;
    }
    return FRAME_PENDING;
}

/* Keeps as much of the present run as is there, fits, and comes before any zero. */
static size_t keep_run(FrameDecoder *decoder, Bytes input)
{
    size_t room = decoder->capacity - decoder->size;
    size_t count = decoder->run_left < input.size ? decoder->run_left : input.size;
    count = count < room ? count : room;
    const uint8_t *zero = memchr(input.data, 0, count);
    count = zero ? (size_t)(zero - input.data) : count;
    memcpy(decoder->room + decoder->size, input.data, count);
    decoder->size += count;
    decoder->run_left = (uint8_t)(decoder->run_left - count);
    return count;
}

FrameResult frame_decode_some(FrameDecoder *decoder, Bytes *input, LinkFrame *frame)
{
    FrameResult result = FRAME_PENDING;
    while (result == FRAME_PENDING && input->size > 0) {
        size_t taken = keep_run(decoder, *input);
        /* The byte that stopped the copy is a code, a zero, or one too many. */
        if (taken < input->size) {
            result = frame_decode(decoder, input->data[taken++], frame);
        }
        *input = (Bytes){input->data + taken, input->size - taken};
    }
    return result;
}
