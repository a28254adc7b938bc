/* The steps from each version of the books to the next. */
#pragma once

#include "app/books/database.h"
#include "app/books/tables.h"

/* Whether the file holds no tables yet. */
bool schema_is_blank(Database *database);

/* For a reader: fails unless the file is a set of books. Older ones are brought up to the present
 * version in memory, and the file stays as it is. */
void schema_require(Database *database);

/* Brings the tables up to the present version, within the caller's transaction. */
void schema_migrate(Database *database);
