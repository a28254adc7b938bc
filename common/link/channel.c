#include "common/link/channel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

struct Channel {
    Transport *transport;
    bool open;
    uint8_t sequence;
    bool knows_next;
    uint8_t next; /* the sequence number that should come */
    ChannelCounts counts;
    FrameDecoder decoder;
    Bytes unread; /* of the inbox */
    size_t outbox_size;
    uint8_t inbox[1 << 13];
    uint8_t decoded[FRAME_DECODED_SIZE(CHANNEL_PAYLOAD_LIMIT)];
    uint8_t outbox[CHANNEL_OUTBOX_SIZE];
};

Channel *channel_new(Transport *transport)
{
    Channel *channel = memory_new(1, sizeof *channel);
    channel->transport = transport;
    return channel;
}

void channel_free(Channel *channel)
{
    if (channel) {
        channel_close(channel);
        channel->transport->destroy(channel->transport);
        free(channel);
    }
}

bool channel_open(Channel *channel, Error *error)
{
    channel_close(channel);
    frame_decoder_init(&channel->decoder, channel->decoded, sizeof channel->decoded);
    channel->open = channel->transport->open(channel->transport, error);
    return channel->open;
}

void channel_close(Channel *channel)
{
    if (channel->open) {
        channel->transport->close(channel->transport);
    }
    channel->open = channel->knows_next = false;
    channel->unread.size = channel->outbox_size = 0;
}

bool channel_is_open(const Channel *channel)
{
    return channel->open;
}

/* Writes as much of the outbox as the transport takes now. */
static void flush(Channel *channel)
{
    if (channel->outbox_size == 0) {
        return;
    }
    Transport *transport = channel->transport;
    ptrdiff_t sent = transport->write(transport, (Bytes){channel->outbox, channel->outbox_size});
    if (sent == TRANSPORT_GONE) {
        channel_close(channel);
    } else if (sent > 0) {
        channel->outbox_size -= (size_t)sent;
        memmove(channel->outbox, channel->outbox + sent, channel->outbox_size);
    }
}

bool channel_send(Channel *channel, uint8_t type, Bytes payload)
{
    assert(payload.size <= CHANNEL_PAYLOAD_LIMIT);
    if (!channel->open ||
        FRAME_WIRE_SIZE(payload.size) > sizeof channel->outbox - channel->outbox_size) {
        return false;
    }
    LinkFrame frame = {type, channel->sequence++, payload};
    channel->outbox_size += frame_encode(&frame, channel->outbox + channel->outbox_size);
    channel->counts.frames_sent++;
    flush(channel);
    return true;
}

static bool refill(Channel *channel)
{
    Transport *transport = channel->transport;
    ptrdiff_t count = transport->read(transport, channel->inbox, sizeof channel->inbox);
    if (count == TRANSPORT_GONE) {
        channel_close(channel);
        return false;
    }
    channel->unread = (Bytes){channel->inbox, (size_t)count};
    channel->counts.bytes += (size_t)count;
    return count > 0;
}

bool channel_receive(Channel *channel, LinkFrame *frame)
{
    flush(channel);
    while (channel->open && (channel->unread.size > 0 || refill(channel))) {
        switch (frame_decode_some(&channel->decoder, &channel->unread, frame)) {
        case FRAME_READY:
            channel->counts.frames_ok++;
            channel->next = channel->knows_next ? channel->next : frame->sequence;
            channel->knows_next = true;
            channel->counts.frames_missed += frame_count_missed(&channel->next, frame);
            return true;
        case FRAME_DAMAGED:
            channel->counts.frames_bad++;
            break;
        case FRAME_OTHER_VERSION:
            channel->counts.frames_other_version++;
            break;
        case FRAME_PENDING:
        case FRAME_REPEATED:
            break;
        }
    }
    return false;
}

void channel_wait(Channel *channel, Micros timeout)
{
    if (!channel->open) {
        clock_sleep_until(clock_now() + timeout);
    } else if (channel->unread.size == 0) {
        channel->transport->wait(channel->transport, channel->outbox_size > 0, timeout);
    }
}

const char *channel_name(const Channel *channel)
{
    return channel->transport->name(channel->transport);
}

ChannelCounts channel_counts(const Channel *channel)
{
    return channel->counts;
}
