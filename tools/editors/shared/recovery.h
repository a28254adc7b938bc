/* A copy of an editor's unsaved work, for after a crash. docs/artists-paths.md has the format.
 *
 * Each running editor has a folder of its own, which it keeps locked. So a folder that nobody has
 * locked is that of an editor which never got to clean up. */
#pragma once

#include "tools/editors/shared/documents.h"

typedef struct Recovery {
    FilePath home; /* holds the folders of all editors of one kind */
    FilePath folder;
    int lock;
} Recovery;

/* After a failure the others may still be called, and recovery_keep() fails. */
bool recovery_open(Recovery *recovery, const char *home, Error *error);

/* Removes the copy, unless it is to be offered again at the next start. */
void recovery_close(Recovery *recovery, bool keep);

/* Replaces the copy with what is unsaved now. */
bool recovery_keep(const Recovery *recovery, const Documents *documents, Error *error);

/* Whether some editor that is gone has left work behind. */
bool recovery_is_offered(const Recovery *recovery);

/* Brings all such work into `documents`, and keeps it as this editor's own. Each is an edit of its
 * file, or has no name if that file has been saved since or cannot be read. A copy that cannot be
 * read is reported and left where it is. */
bool recovery_restore(const Recovery *recovery, Documents *documents, Error *error);

void recovery_discard(const Recovery *recovery);
