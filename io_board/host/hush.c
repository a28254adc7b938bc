#include "io_board/host/hush.h"

#include <stdlib.h>

#include "common/base/memory.h"

static const Micros TALK = SECONDS(4);
static const Micros PAUSE = SECONDS(10);

typedef struct Hush {
    Transport transport;
    Transport *inner;
    Micros now;
    bool unanswered; /* something was written after the last byte was read */
    Micros unanswered_since;
} Hush;

static Transport *inner_of(const Transport *self)
{
    return ((const Hush *)self)->inner;
}

static bool hush_open(Transport *self, Error *error)
{
    return inner_of(self)->open(inner_of(self), error);
}

static void hush_close(Transport *self)
{
    inner_of(self)->close(inner_of(self));
}

static ptrdiff_t hush_read(Transport *self, uint8_t *out, size_t capacity)
{
    Hush *hush = (Hush *)self;
    ptrdiff_t count = hush->inner->read(hush->inner, out, capacity);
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
    return hush->now < hush->unanswered_since + TALK ? hush->inner->write(hush->inner, bytes)
                                                     : (ptrdiff_t)bytes.size;
}

static void hush_wait(Transport *self, bool writing, Micros timeout)
{
    inner_of(self)->wait(inner_of(self), writing, timeout);
}

static const char *hush_name(const Transport *self)
{
    return inner_of(self)->name(inner_of(self));
}

static void hush_destroy(Transport *self)
{
    inner_of(self)->destroy(inner_of(self));
    free(self);
}

Transport *hush_new(Transport *inner)
{
    Hush *hush = memory_new(1, sizeof *hush);
    hush->transport = (Transport){hush_open, hush_close, hush_read,   hush_write,
                                  hush_wait, hush_name,  hush_destroy};
    hush->inner = inner;
    return &hush->transport;
}

void hush_set_time(Transport *hush, Micros now)
{
    ((Hush *)hush)->now = now;
}
