/* Putting other books in the place of the present ones, which are kept under a new name. The books
 * must be closed. The new ones are marked restored, their log holds `note`, and they have the
 * settings of the second copy.
 *
 * A cut at any point leaves either the old books, to be found damaged again, or none beside the
 * backups, or the finished new ones. Each function returns how it went, as a closed Database. */
#pragma once

#include "app/books/books_file.h"

/* From the newest backup that verifies, or from empty books if none does. A backup that cannot be
 * read is not passed over: the restore fails, and nothing changes. `cause` says what was wrong. */
Database restore_newest(const char *data_dir, const char *cause, int64_t wall_seconds,
                        FaultNote *note);

/* From the verified books `source`, which someone has chosen. */
Database restore_from(const char *data_dir, const Database *source, int64_t wall_seconds,
                      FaultNote *note);

/* Where there are no books and none were lost: new ones, with the second copy's settings. */
Database restore_settings(const char *data_dir, int64_t wall_seconds);

/* For a backup that someone has copied into the books' place. */
Database restore_in_place(const char *data_dir, int64_t wall_seconds, FaultNote *note);
