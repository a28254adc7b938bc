#include "common/link/wire.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

typedef struct Cable Cable;

typedef struct End {
    Transport transport;
    Cable *cable;
    struct End *other;
    uint8_t *waiting; /* a ring of the bytes that this end has yet to read */
    size_t oldest;
    size_t size;
} End;

struct Cable {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    char *name;
    size_t capacity;
    unsigned ends_left;
    uint32_t host_baud; /* 0 unless the line has a speed */
    End ends[2];
};

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool end_open(Transport *self, Error *error)
{
    (void)error;
    End *end = (End *)self;
    pthread_mutex_lock(&end->cable->lock);
    end->size = 0;
    if (end == end->cable->ends && end->cable->host_baud) {
        end->cable->host_baud = LINK_BAUD;
    }
    pthread_cond_broadcast(&end->cable->changed);
    pthread_mutex_unlock(&end->cable->lock);
    return true;
}

static void end_close(Transport *self)
{
    (void)self;
}

static ptrdiff_t end_read(Transport *self, uint8_t *out, size_t capacity)
{
    End *end = (End *)self;
    Cable *cable = end->cable;
    pthread_mutex_lock(&cable->lock);
    size_t count = smaller(end->size, capacity);
    if (count > 0) {
        /* The bytes may wrap round the ring's end, so they are copied in two parts. */
        size_t first = smaller(count, cable->capacity - end->oldest);
        memcpy(out, end->waiting + end->oldest, first);
        memcpy(out + first, end->waiting, count - first);
        end->oldest = (end->oldest + count) % cable->capacity;
        end->size -= count;
        pthread_cond_broadcast(&cable->changed);
    }
    pthread_mutex_unlock(&cable->lock);
    return (ptrdiff_t)count;
}

static ptrdiff_t end_write(Transport *self, Bytes bytes)
{
    End *to = ((End *)self)->other;
    Cable *cable = to->cable;
    pthread_mutex_lock(&cable->lock);
    size_t count = smaller(cable->capacity - to->size, bytes.size);
    if (count > 0) {
        size_t start = (to->oldest + to->size) % cable->capacity;
        size_t first = smaller(count, cable->capacity - start);
        memcpy(to->waiting + start, bytes.data, first);
        memcpy(to->waiting, bytes.data + first, count - first);
        to->size += count;
        pthread_cond_broadcast(&cable->changed);
    }
    pthread_mutex_unlock(&cable->lock);
    return (ptrdiff_t)count;
}

static void end_wait(Transport *self, bool writing, Micros timeout)
{
    End *end = (End *)self;
    Cable *cable = end->cable;
    Micros until = clock_now() + timeout;
    const struct timespec deadline = clock_timespec(until);
    pthread_mutex_lock(&cable->lock);
    while (end->size == 0 && !(writing && end->other->size < cable->capacity) &&
           pthread_cond_clockwait(&cable->changed, &cable->lock, CLOCK_MONOTONIC, &deadline) == 0) {
    }
    pthread_mutex_unlock(&cable->lock);
}

static const char *end_name(const Transport *self)
{
    return ((const End *)self)->cable->name;
}

static void end_destroy(Transport *self)
{
    Cable *cable = ((End *)self)->cable;
    pthread_mutex_lock(&cable->lock);
    bool last = --cable->ends_left == 0;
    pthread_mutex_unlock(&cable->lock);
    if (last) {
        pthread_mutex_destroy(&cable->lock);
        pthread_cond_destroy(&cable->changed);
        free(cable->ends[0].waiting);
        free(cable->ends[1].waiting);
        free(cable->name);
        free(cable);
    }
}

static bool end_set_baud(Transport *self, uint32_t baud)
{
    Cable *cable = ((End *)self)->cable;
    if (cable->host_baud) {
        cable->host_baud = baud;
    }
    return cable->host_baud != 0;
}

const uint32_t *wire_watch_baud(Transport *end)
{
    Cable *cable = ((End *)end)->cable;
    cable->host_baud = LINK_BAUD;
    return &cable->host_baud;
}

Wire wire_new(const char *name, size_t capacity)
{
    Cable *cable = memory_new(1, sizeof *cable);
    pthread_mutex_init(&cable->lock, NULL);
    pthread_cond_init(&cable->changed, NULL);
    cable->name = memory_copy_string(name);
    cable->capacity = capacity;
    cable->ends_left = 2;
    for (size_t i = 0; i < 2; i++) {
        cable->ends[i] = (End){
            .transport = {end_open, end_close, end_read, end_write, end_wait, end_name, end_destroy,
                          end_set_baud},
            .cable = cable,
            .other = &cable->ends[1 - i],
            .waiting = memory_new(capacity, 1),
        };
    }
    return (Wire){&cable->ends[0].transport, &cable->ends[1].transport};
}
