/* The running books. Their owner hands in ledger commands and reads a view, and never waits; the
 * disk is worked on the books thread, or in books_step() on a virtual clock.
 *
 * A command that moves a credit or makes tickets owed shows in the view only once it is on the
 * disk. Shots, points and tickets paid show at once, and reach the disk within BOOKS_LAG. */
#pragma once

#include "app/books/save_data.h"
#include "app/books/view.h"

typedef struct Books Books;

/* Touches no disk yet. The caller must hold the data directory's lock. `wall_clock` labels records;
 * NULL means the system's. */
Books *books_new(const char *data_dir, int64_t (*wall_clock)(void));

/* Call it before they start, if the board is known to be a simulated one. They then keep away from
 * a real board's books. */
void books_expect_simulated(Books *books);

/* Saves what is left, and frees the books. False if that could not be saved. */
bool books_close(Books *books, Error *error);

/* Frees the books and saves nothing more, as a crash would. */
void books_abandon(Books *books);

/* Use one or the other. */
void books_start_thread(Books *books);
void books_step(Books *books, Micros now);

/* Takes as many commands out of the list as there is room for. Give the same list every time. */
void books_submit(Books *books, CommandList *commands);

/* The newest view. It lasts until the next call. */
const BooksView *books_view(Books *books);

/* What the game last saved, in this run or before. Only once a view is open. */
Bytes books_load_game(Books *books, const char *game);

/* It reaches the disk within BOOKS_LAG. */
void books_save_game(Books *books, const GameSave *save);

/* The next fault that the books have found and logged by themselves, for showing. */
bool books_take_notice(Books *books, FaultNote *note);
