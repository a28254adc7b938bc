#pragma once

#include "app/books/writer_state.h"

/* Opens the writer's books, which must be closed, and restores them if they are damaged. The first
 * time, it also loads what they hold. A failure sticks to the writer's database. */
void writer_open_books(BooksWriter *writer);
