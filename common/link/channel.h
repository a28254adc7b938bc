/* Frames over an open transport, for either end. It never blocks but in channel_wait(). */
#pragma once

#include "common/link/frame.h"
#include "common/link/transport.h"

enum { CHANNEL_PAYLOAD_LIMIT = 4096 + 128, CHANNEL_OUTBOX_SIZE = 1 << 16 };

typedef struct ChannelCounts {
    uint64_t frames_ok;
    uint64_t frames_bad;
    uint64_t frames_other_version;
    uint64_t frames_missed; /* by their sequence numbers, so the damaged ones too */
    uint64_t bytes;
    uint64_t frames_sent;
} ChannelCounts;

typedef struct Channel Channel;

/* Takes `transport` over, and starts closed. */
Channel *channel_new(Transport *transport);
void channel_free(Channel *channel);

/* Opening forgets any part of a frame. A channel closes itself when its transport is gone. */
bool channel_open(Channel *channel, Error *error);
void channel_close(Channel *channel);
bool channel_is_open(const Channel *channel);

/* Queues the whole frame and sends what can be sent. False, with nothing queued, if the channel is
 * closed or the outbox has no room. */
bool channel_send(Channel *channel, uint8_t type, Bytes payload);

/* Sends more of the outbox, then gives the next frame if there is one. Its payload lasts until the
 * next call. */
bool channel_receive(Channel *channel, LinkFrame *frame);

/* Sleeps until there may be something to do, for at most `timeout` of real time. */
void channel_wait(Channel *channel, Micros timeout);

const char *channel_name(const Channel *channel);
ChannelCounts channel_counts(const Channel *channel);
