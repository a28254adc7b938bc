#include "tests/fuzz/meddler.h"

#include "common/link/wire.h"
#include "tools/diag/describe.h"

typedef enum Meddling {
    MEDDLE_FLIP,    /* the bytes are XORed into the payload, from the place on */
    MEDDLE_REPLACE, /* they take the place of the rest of it */
    MEDDLE_ADD,     /* they follow, as a frame of that type */
    MEDDLE_ECHO,    /* the frame goes back to its sender too, as that type */
    MEDDLE_DROP,
    MEDDLING_COUNT,
} Meddling;

enum { PAUSE_LIMIT = 16 };

Meddler meddler_new(BoardKind kind, Bytes orders)
{
    const Wire near = wire_new("fuzz", CHANNEL_OUTBOX_SIZE);
    const Wire far = wire_new("fuzz", CHANNEL_OUTBOX_SIZE);
    const Meddler meddler = {.host_cable = near.host,
                             .board_cable = far.board,
                             .kind = kind,
                             .ends = {channel_new(near.board), channel_new(far.host)},
                             .orders = bytes_reader(orders)};
    require(channel_open(meddler.ends[0], NULL) && channel_open(meddler.ends[1], NULL));
    return meddler;
}

void meddler_free(Meddler *meddler)
{
    channel_free(meddler->ends[0]);
    channel_free(meddler->ends[1]);
}

/* The technician's monitor reads every frame too. */
static void send_frame(const Meddler *meddler, Channel *to, uint8_t type, Bytes payload)
{
    Buffer words = {0};
    require(describe_frame(meddler->kind, &(LinkFrame){type, 0, payload}, &words));
    buffer_free(&words);
    if (payload.size <= CHANNEL_PAYLOAD_LIMIT) {
        channel_send(to, type, payload);
    }
}

static void obey(Meddler *meddler, const LinkFrame *frame, Channel *from, Channel *to)
{
    ByteReader *orders = &meddler->orders;
    const Meddling meddling = bytes_get_u8(orders) % MEDDLING_COUNT;
    const size_t place = bytes_get_u8(orders) % (frame->payload.size + 1);
    const uint8_t type = bytes_get_u8(orders);
    const Bytes bytes = bytes_take(orders, bytes_get_u8(orders));
    Buffer payload = {0};
    buffer_add(&payload, frame->payload.data, frame->payload.size);
    for (size_t i = 0; meddling == MEDDLE_FLIP && i < bytes.size && place + i < payload.size; i++) {
        payload.data[place + i] ^= bytes.data[i];
    }
    if (meddling == MEDDLE_REPLACE) {
        buffer_truncate(&payload, place);
        buffer_add(&payload, bytes.data, bytes.size);
    }
    if (meddling != MEDDLE_DROP) {
        send_frame(meddler, to, frame->type, buffer_bytes(&payload));
    }
    if (meddling == MEDDLE_ADD) {
        send_frame(meddler, to, type, bytes);
    } else if (meddling == MEDDLE_ECHO) {
        send_frame(meddler, from, type, buffer_bytes(&payload));
    }
    buffer_free(&payload);
}

static bool take_due_order(Meddler *meddler)
{
    ByteReader ahead = meddler->orders;
    if (meddler->passed++ < bytes_get_u8(&ahead) % PAUSE_LIMIT || ahead.failed) {
        return false;
    }
    meddler->orders = ahead;
    meddler->passed = 0;
    return true;
}

void meddler_carry(Meddler *meddler)
{
    for (size_t side = 0; side < COUNT_OF(meddler->ends); side++) {
        Channel *from = meddler->ends[side];
        Channel *to = meddler->ends[1 - side];
        for (LinkFrame frame; channel_receive(from, &frame);) {
            if (take_due_order(meddler)) {
                obey(meddler, &frame, from, to);
            } else {
                channel_send(to, frame.type, frame.payload);
            }
        }
    }
}

void meddler_add_seed(Seeds *seeds, int choice, unsigned frame_count)
{
    Buffer orders = {0};
    for (unsigned i = 0; i < frame_count; i++) {
        const uint8_t order[] = {0, MEDDLE_FLIP, (uint8_t)i, FRAME_FIRST_OWN, 4, 0, 0, 0, 0};
        buffer_add(&orders, order, sizeof order);
    }
    seeds_add(seeds, choice, buffer_bytes(&orders));
    buffer_free(&orders);
}
