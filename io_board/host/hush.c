#include "io_board/host/hush.h"

#include "common/base/memory.h"
#include "common/link/relay.h"

static const Micros TALK = SECONDS(4);
static const Micros PAUSE = SECONDS(10);

typedef struct Hush {
    Relay relay;
    Micros now;
    bool unanswered; /* something was written after the last byte was read */
    Micros unanswered_since;
} Hush;

static ptrdiff_t hush_read(Transport *self, uint8_t *out, size_t capacity)
{
    Hush *hush = (Hush *)self;
    ptrdiff_t count = hush->relay.inner->read(hush->relay.inner, out, capacity);
    if (count > 0) {
        hush->unanswered = false;
    }
    return count;
}

static ptrdiff_t hush_write(Transport *self, Bytes bytes)
{
    Hush *hush = (Hush *)self;
    if (!hush->unanswered || hush->now >= hush->unanswered_since + TALK + PAUSE) {
        hush->unanswered = true;
        hush->unanswered_since = hush->now;
    }
    return hush->now < hush->unanswered_since + TALK
               ? hush->relay.inner->write(hush->relay.inner, bytes)
               : (ptrdiff_t)bytes.size;
}

Transport *hush_new(Transport *inner)
{
    Hush *hush = memory_new(1, sizeof *hush);
    hush->relay = relay_to(inner);
    hush->relay.transport.read = hush_read;
    hush->relay.transport.write = hush_write;
    return &hush->relay.transport;
}

void hush_set_time(Transport *hush, Micros now)
{
    ((Hush *)hush)->now = now;
}
