#pragma once

#include "common/base/queue.h"

/* The books writer's only ties to its owner's thread, which makes and frees them. */
typedef struct WriterQueues {
    Queue *commands;       /* to it: each LedgerCommand */
    Mailbox *new_saves;    /* to it: the newest SaveData */
    Mailbox *views;        /* from it: the newest BooksView */
    Queue *notices;        /* from it: a FaultNote for each fault that it has found */
    Mailbox *stored_saves; /* from it, once: the SaveData that was on the disk */
} WriterQueues;
