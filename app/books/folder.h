/* The data directory, which holds all that one cabinet stores. */
#pragma once

#include "common/base/file.h"

#define SERVICE_DATA_FOLDER "/var/lib/reefcade"

/* `given`, or if that is NULL, reefcade under $XDG_STATE_HOME. */
FilePath data_folder(const char *given);

/* Takes the folder for this process, making it if need be, until the descriptor that is returned is
 * closed or the process ends. Negative if it cannot be made or another process has it. */
int data_folder_lock(const char *folder, Error *error);
