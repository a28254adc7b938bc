/* Two lock-free ways for one thread to hand values to one other. Neither ever waits, or allocates
 * after it is made. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Every item, in order, up to a bound. */
typedef struct Queue Queue;

Queue *queue_new(size_t capacity, size_t item_size);
void queue_free(Queue *queue);

/* Copies `item` in. False when full: the caller decides whether to drop it or try again. */
bool queue_push(Queue *queue, const void *item);

/* Copies the oldest item out. False when empty. */
bool queue_pop(Queue *queue, void *item);

/* Only the newest value, for state. It is never full: a new value replaces one not yet read. */
typedef struct Mailbox Mailbox;

Mailbox *mailbox_new(size_t value_size);
void mailbox_free(Mailbox *mailbox);
void mailbox_post(Mailbox *mailbox, const void *value);

/* Copies the newest value out. False, leaving `value` alone, if none came since the last call. */
bool mailbox_take(Mailbox *mailbox, void *value);
