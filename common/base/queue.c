#include "common/base/queue.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

struct Queue {
    size_t slots; /* one more than the capacity, so that full and empty differ */
    size_t item_size;
    atomic_size_t oldest;
    atomic_size_t free_slot;
    uint8_t items[];
};

Queue *queue_new(size_t capacity, size_t item_size)
{
    Queue *queue = memory_new(1, sizeof *queue + (capacity + 1) * item_size);
    queue->slots = capacity + 1;
    queue->item_size = item_size;
    return queue;
}

void queue_free(Queue *queue)
{
    free(queue);
}

bool queue_push(Queue *queue, const void *item)
{
    size_t slot = atomic_load_explicit(&queue->free_slot, memory_order_relaxed);
    size_t next = (slot + 1) % queue->slots;
    if (next == atomic_load_explicit(&queue->oldest, memory_order_acquire)) {
        return false;
    }
    /* The release below publishes the item: the reader sees the new slot only after its bytes. */
    memcpy(queue->items + slot * queue->item_size, item, queue->item_size);
    atomic_store_explicit(&queue->free_slot, next, memory_order_release);
    return true;
}

bool queue_pop(Queue *queue, void *item)
{
    size_t slot = atomic_load_explicit(&queue->oldest, memory_order_relaxed);
    if (slot == atomic_load_explicit(&queue->free_slot, memory_order_acquire)) {
        return false;
    }
    memcpy(item, queue->items + slot * queue->item_size, queue->item_size);
    atomic_store_explicit(&queue->oldest, (slot + 1) % queue->slots, memory_order_release);
    return true;
}

/* A triple buffer: each side owns one slot, and swaps it for the one in the middle. */
struct Mailbox {
    size_t value_size;
    unsigned writing;
    unsigned reading;
    atomic_uint middle;
    uint8_t values[];
};

enum { SLOT_MASK = 3, UNREAD = 4 };

Mailbox *mailbox_new(size_t value_size)
{
    Mailbox *mailbox = memory_new(1, sizeof *mailbox + 3 * value_size);
    mailbox->value_size = value_size;
    mailbox->writing = 1;
    mailbox->reading = 2;
    return mailbox;
}

void mailbox_free(Mailbox *mailbox)
{
    free(mailbox);
}

void mailbox_post(Mailbox *mailbox, const void *value)
{
    memcpy(mailbox->values + mailbox->writing * mailbox->value_size, value, mailbox->value_size);
    mailbox->writing = atomic_exchange(&mailbox->middle, mailbox->writing | UNREAD) & SLOT_MASK;
}

bool mailbox_take(Mailbox *mailbox, void *value)
{
    /* Only the reader clears the mark, so it is still set at the exchange below. */
    if (!(atomic_load(&mailbox->middle) & UNREAD)) {
        return false;
    }
    mailbox->reading = atomic_exchange(&mailbox->middle, mailbox->reading) & SLOT_MASK;
    memcpy(value, mailbox->values + mailbox->reading * mailbox->value_size, mailbox->value_size);
    return true;
}
