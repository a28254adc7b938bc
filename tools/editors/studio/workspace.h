/* The files of a project as the studio changes them. Each change is saved by itself, and can be
 * undone. A file that is not there is an empty document, so making and deleting one are edits too.
 * Names are from the project's folder. No window takes part. */
#pragma once

#include "tools/editors/shared/recovery.h"

typedef struct Workspace {
    FilePath folder; /* from the root */
    Documents documents;
    uint64_t saved_revision; /* of the documents, when all were last saved */
    Recovery recovery;       /* holds what could not be saved */
    Error news;              /* for its owner to show and empty */
} Workspace;

/* Brings back whatever an earlier run could not save. After a failure too, close it. */
bool workspace_open(Workspace *workspace, const char *folder, const char *state_folder,
                    Error *error);
void workspace_close(Workspace *workspace);

/* The file's path, in whatever letter case it was saved. */
FilePath workspace_path(const Workspace *workspace, const char *name);

/* The name of a path within the project, or NULL. */
const char *workspace_name(const Workspace *workspace, const char *path);

bool workspace_is_text(const char *name);

/* It lasts as long as the workspace. NULL if the file cannot be read. */
Document *workspace_document(Workspace *workspace, const char *name, Error *error);

/* False if another program has since saved it in a form that cannot be read. */
bool workspace_can_read(const Document *document, Error *error);

/* Edits up to the next documents_end_step() are undone together. */
void workspace_edit(Workspace *workspace, Document *document, Bytes content);

/* Gives the file that content, or deletes it if that is empty. */
bool workspace_put(Workspace *workspace, const char *name, Bytes content, Error *error);

bool workspace_is_unsaved(const Workspace *workspace);

/* False if the project's folder has been moved or unplugged. A save must not make a new one. */
bool workspace_is_there(const Workspace *workspace, Error *error);

/* Saves all that it can. The rest is kept for the next start, and tried again at the next call. */
bool workspace_save(Workspace *workspace, Error *error);

/* Takes up the text that other programs have saved, as edits. */
void workspace_follow_disk(Workspace *workspace);
