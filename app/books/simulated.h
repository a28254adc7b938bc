/* Simulated play has books of its own.
 *
 * The books at the top of a data directory are the real board's, or a simulated board's for as long
 * as no real one has been there. Where both have, the simulated books are in a folder below, which
 * is a data directory as far as the books go. Failures stick to the Database. */
#pragma once

#include "app/books/database.h"

#define SIMULATED_FOLDER "simulated"

/* The folder of a simulated board's books: that one if it is there, and otherwise `data_dir`. */
FilePath simulated_books_folder(Database *database, const char *data_dir);

/* Makes that folder if the books at the top are real, and gives it their settings. Those books are
 * only read, so if they are damaged it does nothing. */
void simulated_make_room(Database *database, const char *data_dir);

/* Once this has succeeded, the simulated books at the top, which must be closed, are as good as
 * moved down: simulated_finish_moving() does it, now or after a power cut. Their settings stay for
 * the real board's books too. */
void simulated_begin_moving(Database *database, const char *data_dir);
void simulated_finish_moving(Database *database, const char *data_dir);
