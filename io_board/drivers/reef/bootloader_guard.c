#include "io_board/drivers/reef/bootloader_guard.h"

#include "common/base/memory.h"
#include "common/link/wrapper.h"

enum { BOOTLOADER_BAUD = 115200 };

/* Five heartbeats, and longer than the firmware takes to start. */
static const Micros SILENCE = MILLISECONDS(250);
/* For the USB chip to send what it holds, before and after a change of speed. */
static const Micros SETTLING = MILLISECONDS(15);

/* STK500v2's "leave programming mode". It goes twice, since the noise that our frames have made may
 * have left the bootloader in the middle of a message. */
#define LEAVE 0x1B, 0x01, 0x00, 0x03, 0x0E, 0x11, 0x01, 0x01, 0x06
static const uint8_t LEAVE_TWICE[] = {LEAVE, LEAVE};

typedef enum GuardState { GUARD_CLOSED, GUARD_LISTENING, GUARD_SLOWING, GUARD_TELLING } GuardState;

typedef struct BootloaderGuard {
    TransportWrapper wrapper;
    GuardState state;
    Micros now;
    Micros since; /* the last frame, or the last change of state */
    uint64_t frames;
} BootloaderGuard;

static void enter(BootloaderGuard *guard, GuardState state)
{
    guard->state = state;
    guard->since = guard->now;
}

static bool guard_open(Transport *self, Error *error)
{
    BootloaderGuard *guard = (BootloaderGuard *)self;
    const bool is_open = guard->wrapper.inner->open(guard->wrapper.inner, error);
    enter(guard, is_open ? GUARD_LISTENING : GUARD_CLOSED);
    return is_open;
}

static void guard_close(Transport *self)
{
    BootloaderGuard *guard = (BootloaderGuard *)self;
    guard->wrapper.inner->close(guard->wrapper.inner);
    enter(guard, GUARD_CLOSED);
}

static ptrdiff_t guard_read(Transport *self, uint8_t *out, size_t capacity)
{
    Transport *inner = ((BootloaderGuard *)self)->wrapper.inner;
    return inner->read(inner, out, capacity);
}

static ptrdiff_t guard_write(Transport *self, Bytes bytes)
{
    BootloaderGuard *guard = (BootloaderGuard *)self;
    return guard->state == GUARD_LISTENING
               ? guard->wrapper.inner->write(guard->wrapper.inner, bytes)
               : (ptrdiff_t)bytes.size;
}

Transport *bootloader_guard_new(Transport *inner)
{
    BootloaderGuard *guard = memory_new(1, sizeof *guard);
    guard->wrapper = wrapper_around(inner);
    guard->wrapper.transport.open = guard_open;
    guard->wrapper.transport.close = guard_close;
    guard->wrapper.transport.read = guard_read;
    guard->wrapper.transport.write = guard_write;
    return &guard->wrapper.transport;
}

void bootloader_guard_step(Transport *transport, Micros now, uint64_t frames)
{
    BootloaderGuard *guard = (BootloaderGuard *)transport;
    Transport *inner = guard->wrapper.inner;
    /* After a stall of our own, the board's frames are still waiting to be read. */
    const bool has_stalled = now - guard->now >= SILENCE / 2;
    guard->now = now;
    if (guard->state == GUARD_LISTENING && (frames != guard->frames || has_stalled)) {
        guard->since = now;
    }
    guard->frames = frames;
    const Micros waited = now - guard->since;
    if (guard->state == GUARD_LISTENING && waited >= SILENCE) {
        enter(guard, inner->set_baud(inner, BOOTLOADER_BAUD) ? GUARD_SLOWING : GUARD_LISTENING);
    } else if (guard->state == GUARD_SLOWING && waited >= SETTLING) {
        inner->write(inner, (Bytes){LEAVE_TWICE, sizeof LEAVE_TWICE});
        enter(guard, GUARD_TELLING);
    } else if (guard->state == GUARD_TELLING && waited >= SETTLING) {
        inner->set_baud(inner, LINK_BAUD);
        enter(guard, GUARD_LISTENING);
    }
}
