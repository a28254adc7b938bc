/* Copies of the books in DATA/backups. Backups are numbered, not dated, so a wall clock that jumps
 * cannot make an old one look new. */
#pragma once

#include "app/books/books_file.h"

#define BACKUP_FOLDER "backups"

enum { BACKUPS_KEPT = 8 };

/* Copies the open books, and removes the oldest copies beyond BACKUPS_KEPT. */
bool backup_make(const Database *database, const char *data_dir, Error *error);

/* Copies the open books to `path`, whole or not at all. They must be in no transaction. */
bool backup_copy(const Database *database, const char *path, Error *error);

FilePath backup_path(const char *data_dir, unsigned long number);

/* The highest number below `limit` that a backup has, or 0. A folder that cannot be listed is a
 * trouble of the database. */
unsigned long backup_newest_below(Database *database, const char *data_dir, unsigned long limit);
