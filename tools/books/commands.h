/* What each command of reefcade-books does, once its arguments have been read. Failures stick to
 * the Database. */
#pragma once

#include "app/books/books_file.h"

void summary_print(Database *database, bool json);

/* The names of the tables that csv_print() takes. */
enum { CSV_TABLE_COUNT = 3 };
extern const char *const CSV_TABLES[CSV_TABLE_COUNT];

void csv_print(Database *database, size_t table);

void configure_print(const Settings *settings);

/* Makes all of the changes, each "NAME=VALUE", or none. The cabinet must not be running. */
bool configure_change(const char *data_dir, char *const *changes, size_t count, Error *error);
