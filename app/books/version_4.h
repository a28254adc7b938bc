/* The part of the migration to version 4 that SQL cannot do. */
#pragma once

#include "app/books/database.h"

/* Moves the IO board's counts out of the seats' rows, into the tables of devices. */
void version_4_move_counts(Database *database);
