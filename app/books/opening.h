/* Opening the books of a data directory for writing, whatever is found there. */
#pragma once

#include "app/books/books_file.h"

/* Books that are missing or empty beside a backup have been lost and are not new, which is
 * TROUBLE_DAMAGE, as is being below their watermark.
 *
 * The result is true, with the `note` that was logged, in two cases. The books are a backup that
 * someone has copied into place, and are now marked restored. Or they have been lost with all their
 * backups, and are new ones with whatever is left of the settings. */
bool opening_open_books(Database *database, const char *data_dir, int64_t wall_seconds,
                        FaultNote *note);
