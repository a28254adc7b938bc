#include "io_board/drivers/reef/bootloader_guard.h"

#include "common/base/memory.h"
#include "common/link/wrapper.h"

static const Micros TALK = SECONDS(4);
static const Micros PAUSE = SECONDS(10);

typedef struct BootloaderGuard {
    TransportWrapper wrapper;
    Micros now;
    bool unanswered; /* something was written after the last byte was read */
    Micros unanswered_since;
} BootloaderGuard;

static ptrdiff_t guard_read(Transport *self, uint8_t *out, size_t capacity)
{
    BootloaderGuard *guard = (BootloaderGuard *)self;
    ptrdiff_t count = guard->wrapper.inner->read(guard->wrapper.inner, out, capacity);
    if (count > 0) {
        guard->unanswered = false;
    }
    return count;
}

static ptrdiff_t guard_write(Transport *self, Bytes bytes)
{
    BootloaderGuard *guard = (BootloaderGuard *)self;
    if (!guard->unanswered || guard->now >= guard->unanswered_since + TALK + PAUSE) {
        guard->unanswered = true;
        guard->unanswered_since = guard->now;
    }
    return guard->now < guard->unanswered_since + TALK
               ? guard->wrapper.inner->write(guard->wrapper.inner, bytes)
               : (ptrdiff_t)bytes.size;
}

Transport *bootloader_guard_new(Transport *inner)
{
    BootloaderGuard *guard = memory_new(1, sizeof *guard);
    guard->wrapper = wrapper_around(inner);
    guard->wrapper.transport.read = guard_read;
    guard->wrapper.transport.write = guard_write;
    return &guard->wrapper.transport;
}

void bootloader_guard_set_time(Transport *guard, Micros now)
{
    ((BootloaderGuard *)guard)->now = now;
}
