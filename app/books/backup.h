/* Copies of the books in DATA/backups, and the way back from them. Backups are numbered, not dated,
 * so a wall clock that jumps cannot make an old one look new. */
#pragma once

#include "app/books/books_file.h"

enum { BACKUPS_KEPT = 8 };

/* Copies the open books, and removes the oldest copies beyond BACKUPS_KEPT. */
bool backup_make(const Database *database, const char *data_dir, Error *error);

/* Copies the open books to `path`, whole or not at all. They must be in no transaction. */
bool backup_copy(const Database *database, const char *path, Error *error);

/* Opens the books in `data_dir` for writing. If they are missing or empty beside a backup they have
 * been lost and are not new, which is TROUBLE_DAMAGE, as is being below their watermark. If they
 * are a backup that someone has copied into place, they are marked restored, and the result is true
 * with the `note` that was logged. */
bool backup_open_books(Database *database, const char *data_dir, int64_t wall_seconds,
                       FaultNote *note);

/* Puts the books' files aside under a new name, and puts in their place the newest backup that
 * verifies, or empty books if none does. `cause` says what was wrong. The new books are marked
 * restored, and their log holds `note`. The books must be closed.
 *
 * A cut at any point leaves either the old books, to be found damaged again, or none beside the
 * backups, or the finished new ones. */
bool backup_restore(const char *data_dir, const char *cause, int64_t wall_seconds, FaultNote *note,
                    Error *error);

/* The same from the books `source`, chosen by someone. Nothing changes unless they verify. */
bool backup_restore_from(const char *data_dir, const Database *source, int64_t wall_seconds,
                         FaultNote *note, Error *error);
