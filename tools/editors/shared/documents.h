/* The files that an editor has open, with unlimited undo. No window takes part.
 *
 * A document is its text. An editor makes its own model from that whenever `revision` moves, and
 * edits by handing in new text. So undo is exact, and whatever an editor does not touch stays. */
#pragma once

#include "tools/editors/shared/history.h"

/* Zeroed, and given a kind, it is empty. */
typedef struct Documents {
    const DocumentKind *kind;
    Document **items;
    size_t count;
    size_t capacity;
    Document *current; /* NULL only if there are none */
    uint64_t revision; /* the newest of any, which opening, saving and closing move too */
    Buffer warnings;   /* of conversions, until whoever shows them empties it */
    Buffer undecoded;  /* the paths, each with a NUL, of files whose encoding the user must give */
    History history;
} Documents;

void documents_free(Documents *documents);

/* Each makes the document current. A file that is already open is not read again. One that was
 * converted has no name yet, so that saving never overwrites it. */
Document *documents_new(Documents *documents);
Document *documents_open(Documents *documents, const char *path, Error *error);

/* The same for a file in `encoding`. If that is NULL and the file is not UTF-8, it is not opened
 * but joins `undecoded`, which is no failure. */
bool documents_open_as(Documents *documents, const char *path, const char *encoding, Error *error);

/* Takes the first path off `undecoded`. False if there is none. */
bool documents_next_undecoded(Documents *documents, FilePath *path);

/* A document with no name yet, which `path` suggests. */
Document *documents_add(Documents *documents, const char *path, Bytes text);

/* Opens every file of the kind in a folder, as documents_open_as() does. It opens all that it can,
 * and reports the first that it cannot. */
bool documents_open_folder(Documents *documents, const char *folder, const char *encoding,
                           Error *error);

/* Forgets it and its history, saved or not. */
void documents_close(Documents *documents, Document *document);

/* Edits up to the next documents_end_step() are undone together. */
void documents_edit(Documents *documents, Document *document, Bytes text);
void documents_end_step(Documents *documents);

/* Takes back the edits since then, for good. */
void documents_cancel_step(Documents *documents);

/* Each makes the document that it changed current. Returns the line of the change, from 1, or 0 if
 * there was nothing to do. */
unsigned documents_undo(Documents *documents);
unsigned documents_redo(Documents *documents);

/* Saves as UTF-8, and keeps the file's permissions. A read-only file, or
 * another open document's, is refused. */
bool documents_save(Documents *documents, Document *document, const char *path, Error *error);

/* Takes the file's present text, as an edit that can be undone. */
bool documents_reload(Documents *documents, Document *document, Error *error);
