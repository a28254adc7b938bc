/* The proof that a set of books is whole and balances. */
#pragma once

#include "app/books/books_file.h"

/* Checks the file's structure, every row's seal, that no row is missing, that the hours add up to
 * each seat's lifetime tallies, and that no seat holds less than nothing. What it finds wrong is
 * TROUBLE_DAMAGE. Returns what the books hold. */
Stored books_verify(Database *database);
