/* A cabinet's reports as files, for a USB stick. */
#pragma once

#include "common/base/error.h"

/* Writes the HTML report and every CSV table of the books in `data_dir`, which may be in use, into
 * `folder`. Their names suit FAT, and hold the machine's name, the date and the time. They are
 * synced before it returns, so the stick may then be pulled. Not for the main thread. */
bool reports_save(const char *data_dir, const char *folder, Error *error);

/* Saves a verified copy of the books beside them, under a name of the same kind. */
bool reports_save_backup(const char *data_dir, const char *folder, Error *error);

/* Copies the report of a guided check, which is at `path`, under a name like theirs. */
bool reports_save_check(const char *data_dir, const char *path, const char *folder, Error *error);
