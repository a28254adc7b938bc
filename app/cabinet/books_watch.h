/* Raises and clears the faults of the books. */
#pragma once

#include "app/books/books.h"
#include "app/faults/alarms.h"

/* To tell a disk that hangs. Start it zeroed, but for `moved_at`. */
typedef struct BooksWatch {
    bool were_open;
    CommandNumber had_done;
    Micros moved_at;
} BooksWatch;

/* `view` is this tick's, and `last` the newest command that the books have been given. */
void books_watch(BooksWatch *watch, Books *books, const BooksView *view, CommandNumber last,
                 Alarms *alarms, Micros now);
