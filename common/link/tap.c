#include "common/link/tap.h"

#include "common/base/memory.h"
#include "common/link/wrapper.h"

typedef struct Tap {
    TransportWrapper wrapper;
    TapListener listener;
    void *context;
} Tap;

static ptrdiff_t notify(const Tap *tap, bool from_board, const uint8_t *data, ptrdiff_t count)
{
    if (count > 0) {
        tap->listener(tap->context, from_board, (Bytes){data, (size_t)count});
    }
    return count;
}

static ptrdiff_t tap_read(Transport *self, uint8_t *out, size_t capacity)
{
    const Tap *tap = (Tap *)self;
    return notify(tap, true, out, tap->wrapper.inner->read(tap->wrapper.inner, out, capacity));
}

static ptrdiff_t tap_write(Transport *self, Bytes bytes)
{
    const Tap *tap = (Tap *)self;
    return notify(tap, false, bytes.data, tap->wrapper.inner->write(tap->wrapper.inner, bytes));
}

Transport *tap_new(Transport *inner, TapListener listener, void *context)
{
    Tap *tap = memory_new(1, sizeof *tap);
    *tap = (Tap){wrapper_around(inner), listener, context};
    tap->wrapper.transport.read = tap_read;
    tap->wrapper.transport.write = tap_write;
    return &tap->wrapper.transport;
}
