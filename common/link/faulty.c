#include "common/link/faulty.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"
#include "common/base/random.h"

/* Spoiled bytes that may wait to be written before a write takes no more. */
enum { BACKLOG_LIMIT = 1 << 14 };

typedef struct Direction {
    Buffer frame; /* the part of a frame that has come so far */
    Buffer late;  /* a copy that is to follow the next frame */
    Buffer ready;
} Direction;

typedef struct Faulty {
    Transport transport;
    Transport *inner;
    Random random;
    Direction in;
    Direction out;

    pthread_mutex_t lock; /* guards the two below */
    LinkFaults faults;
    bool broken; /* unplugged since it was opened, however briefly */
} Faulty;

/* The faults now, where `unplugged` holds until the transport is opened again. */
static LinkFaults present_faults(Faulty *faulty)
{
    pthread_mutex_lock(&faulty->lock);
    LinkFaults faults = faulty->faults;
    faults.unplugged = faulty->broken;
    pthread_mutex_unlock(&faulty->lock);
    return faults;
}

/* With no fault set and nothing held back, bytes need not be gathered into frames. */
static bool can_pass_straight(const Direction *direction, LinkFaults faults)
{
    return faults.noise == 0 && faults.drop == 0 && faults.repeat == 0 &&
           direction->frame.size == 0 && direction->ready.size == 0;
}

static void deliver(Faulty *faulty, Direction *direction, const Buffer *frame, float noise)
{
    size_t start = direction->ready.size;
    buffer_add(&direction->ready, frame->data, frame->size);
    for (size_t i = start; noise > 0 && i < direction->ready.size; i++) {
        if (random_chance(&faulty->random, noise)) {
            /* Never with zero, so that the byte does change. */
            direction->ready.data[i] ^= (uint8_t)(1 + random_below(&faulty->random, 255));
        }
    }
}

static void finish_frame(Faulty *faulty, Direction *direction, LinkFaults faults)
{
    if (!random_chance(&faulty->random, faults.drop)) {
        deliver(faulty, direction, &direction->frame, faults.noise);
    }
    deliver(faulty, direction, &direction->late, faults.noise);
    buffer_truncate(&direction->late, 0);
    if (random_chance(&faulty->random, faults.repeat)) {
        deliver(faulty, direction, &direction->frame, faults.noise);
        if (random_chance(&faulty->random, 0.5F)) {
            buffer_add(&direction->late, direction->frame.data, direction->frame.size);
        }
    }
    buffer_truncate(&direction->frame, 0);
}

static void inject_faults(Faulty *faulty, Direction *direction, Bytes bytes, LinkFaults faults)
{
    for (size_t i = 0; i < bytes.size; i++) {
        buffer_add_u8(&direction->frame, bytes.data[i]);
        /* A frame also starts with a zero, which must not count as its end. */
        if (bytes.data[i] == 0 && direction->frame.size > 1) {
            finish_frame(faulty, direction, faults);
        }
    }
}

static void consume(Buffer *buffer, size_t count)
{
    memmove(buffer->data, buffer->data + count, buffer->size - count);
    buffer_truncate(buffer, buffer->size - count);
}

static bool flush(Faulty *faulty)
{
    if (faulty->out.ready.size == 0) {
        return true;
    }
    ptrdiff_t sent = faulty->inner->write(faulty->inner, buffer_bytes(&faulty->out.ready));
    if (sent > 0) {
        consume(&faulty->out.ready, (size_t)sent);
    }
    return sent != TRANSPORT_GONE;
}

static ptrdiff_t faulty_read(Transport *self, uint8_t *out, size_t capacity)
{
    Faulty *faulty = (Faulty *)self;
    LinkFaults faults = present_faults(faulty);
    if (faults.unplugged || !flush(faulty)) {
        return TRANSPORT_GONE;
    }
    if (can_pass_straight(&faulty->in, faults)) {
        return faulty->inner->read(faulty->inner, out, capacity);
    }
    /* A read may end within a frame, or its frames may all be dropped. `out` serves as scratch. */
    Buffer *ready = &faulty->in.ready;
    while (ready->size == 0) {
        ptrdiff_t count = faulty->inner->read(faulty->inner, out, capacity);
        if (count <= 0) {
            return count;
        }
        inject_faults(faulty, &faulty->in, (Bytes){out, (size_t)count}, faults);
    }
    size_t count = ready->size < capacity ? ready->size : capacity;
    memcpy(out, ready->data, count);
    consume(ready, count);
    return (ptrdiff_t)count;
}

static ptrdiff_t faulty_write(Transport *self, Bytes bytes)
{
    Faulty *faulty = (Faulty *)self;
    LinkFaults faults = present_faults(faulty);
    if (faults.unplugged || !flush(faulty)) {
        return TRANSPORT_GONE;
    }
    if (can_pass_straight(&faulty->out, faults)) {
        return faulty->inner->write(faulty->inner, bytes);
    }
    if (faulty->out.ready.size >= BACKLOG_LIMIT) {
        return 0;
    }
    inject_faults(faulty, &faulty->out, bytes, faults);
    return flush(faulty) ? (ptrdiff_t)bytes.size : TRANSPORT_GONE;
}

static void faulty_wait(Transport *self, bool writing, Micros timeout)
{
    Faulty *faulty = (Faulty *)self;
    if (faulty->in.ready.size == 0) {
        faulty->inner->wait(faulty->inner, writing || faulty->out.ready.size > 0, timeout);
    }
}

static const char *faulty_name(const Transport *self)
{
    const Transport *inner = ((const Faulty *)self)->inner;
    return inner->name(inner);
}

static bool faulty_open(Transport *self, Error *error)
{
    Faulty *faulty = (Faulty *)self;
    pthread_mutex_lock(&faulty->lock);
    bool unplugged = faulty->broken = faulty->faults.unplugged;
    pthread_mutex_unlock(&faulty->lock);
    if (unplugged) {
        return error_set(error, "%s: the cable is unplugged", faulty_name(self));
    }
    return faulty->inner->open(faulty->inner, error);
}

static void forget(Direction *direction)
{
    buffer_free(&direction->frame);
    buffer_free(&direction->late);
    buffer_free(&direction->ready);
}

static void faulty_close(Transport *self)
{
    Faulty *faulty = (Faulty *)self;
    faulty->inner->close(faulty->inner);
    forget(&faulty->in);
    forget(&faulty->out);
}

static void faulty_destroy(Transport *self)
{
    Faulty *faulty = (Faulty *)self;
    faulty->inner->destroy(faulty->inner);
    forget(&faulty->in);
    forget(&faulty->out);
    pthread_mutex_destroy(&faulty->lock);
    free(faulty);
}

static bool faulty_set_baud(Transport *self, uint32_t baud)
{
    Transport *inner = ((Faulty *)self)->inner;
    return inner->set_baud(inner, baud);
}

Transport *faulty_new(Transport *inner, uint64_t seed)
{
    Faulty *faulty = memory_new(1, sizeof *faulty);
    faulty->transport = (Transport){faulty_open, faulty_close, faulty_read,    faulty_write,
                                    faulty_wait, faulty_name,  faulty_destroy, faulty_set_baud};
    faulty->inner = inner;
    faulty->random = random_seeded(seed, 0);
    pthread_mutex_init(&faulty->lock, NULL);
    return &faulty->transport;
}

void faulty_set(Transport *faulty, LinkFaults faults)
{
    Faulty *self = (Faulty *)faulty;
    pthread_mutex_lock(&self->lock);
    self->faults = faults;
    self->broken = self->broken || faults.unplugged;
    pthread_mutex_unlock(&self->lock);
}

LinkFaults faulty_get(Transport *faulty)
{
    Faulty *self = (Faulty *)faulty;
    pthread_mutex_lock(&self->lock);
    LinkFaults faults = self->faults;
    pthread_mutex_unlock(&self->lock);
    return faults;
}
