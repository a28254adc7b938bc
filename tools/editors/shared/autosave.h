/* Saving without being asked, and so without asking: nothing that is on the disk may be lost. */
#pragma once

#include "tools/editors/shared/documents.h"

/* Whether its file holds something else than it did when it was read or saved. */
bool autosave_finds_change(const Document *document);

/* Writes it, making its folders. An empty one removes its file. What another program has saved
 * there meanwhile is first moved to a backup, whose path `kept` then has; otherwise that is left
 * alone. */
bool autosave(Documents *documents, Document *document, FilePath *kept, Error *error);

/* PATH.bak, or PATH.2.bak and so on if that is taken. */
FilePath autosave_backup_path(const char *path);
