/* What the running books show their owner. */
#pragma once

#include "app/books/lifetime.h"
#include "app/money/command.h"
#include "app/settings/calendar.h"
#include "common/base/clock.h"

/* A change that may be shown before it is stored reaches the disk within this time. */
#define BOOKS_LAG MILLISECONDS(1500)

typedef struct BooksView {
    bool open;       /* `ledger` has been read */
    bool failing;    /* the disk refuses; commands wait, and it is tried again every second */
    bool unreadable; /* it fails to read, and not only to write */
    Error problem;   /* while failing */
    FilePath folder; /* that has their files */
    bool is_apart;   /* they are simulated books, beside a real board's */
    Ledger ledger;
    bool unstored;      /* `ledger` shows something that is not on the disk yet */
    CommandNumber done; /* the last command that `ledger` shows */
    LocalTime time;     /* the cabinet's, to a second */
    bool clock_is_wrong;
    char clock_problem[120]; /* while it is */
    Lifetime counters; /* for the metrics: only what is on the disk, and never less than before */
} BooksView;
