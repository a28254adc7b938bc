/* The data directory, which holds all that one cabinet stores. */
#pragma once

#include "app/books/database.h"

#define SERVICE_DATA_FOLDER "/var/lib/reefcade"

/* `given`, or if that is NULL, reefcade under $XDG_STATE_HOME. */
FilePath data_folder(const char *given);

/* Takes the folder for this process, making it if need be, until the descriptor that is returned is
 * closed or the process ends. Negative if it cannot be made or another process has it. */
int data_folder_lock(const char *folder, Error *error);

/* These are for the files beside the books. A disk that will not say whether one is there, or what
 * it holds, is TROUBLE_UNREADABLE of the database, and is never taken for a missing file. */

bool folder_has(Database *database, const char *path);

/* False, with `content` left empty, if the file is missing or cannot be read. */
bool folder_read(Database *database, const char *path, Buffer *content);

/* Does nothing if `from` is missing. */
void folder_move(Database *database, const char *from, const char *to);

/* Records the trouble, whose cause is in errno. */
void folder_fail(Database *database, const char *path, const char *action);

/* Writes over the file where it lies, with no sync. A failure is ignored. */
void folder_overwrite(const char *path, Bytes content);
