/* What the running books show their owner. */
#pragma once

#include "app/money/command.h"
#include "app/settings/calendar.h"
#include "common/base/clock.h"

/* A change that may be shown before it is stored reaches the disk within this time. */
#define BOOKS_LAG MILLISECONDS(1500)

typedef struct BooksView {
    bool open;     /* `ledger` has been read */
    bool failing;  /* the disk refuses; commands wait, and it is tried again every second */
    Error problem; /* while failing */
    Ledger ledger;
    CommandNumber done; /* the last command that `ledger` shows */
    LocalTime time;     /* the cabinet's, to a second */
} BooksView;
