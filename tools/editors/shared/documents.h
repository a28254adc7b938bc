/* The files that an editor has open, with unlimited undo. No window takes part.
 *
 * A document is its text. An editor makes its own model from that whenever `revision` moves, and
 * edits by handing in new text. So undo is exact, and whatever an editor does not touch stays. */
#pragma once

#include "common/base/file.h"

/* What a file in another format has become. */
typedef struct Conversion {
    Buffer text;
    Buffer warnings; /* a line for each thing that was left out */
} Conversion;

typedef struct DocumentKind {
    const char *extension;      /* ".path" */
    const char *const *foreign; /* the extensions that `take` converts, up to a NULL */
    const char *blank;          /* a new file's text */

    /* Checks a file that is being opened. One in another format is converted into `out`. */
    bool (*take)(const char *name, Bytes content, Conversion *out, Error *error);

    /* Whether the file is of a binary format, which `take` gets undecoded. May be NULL. */
    bool (*is_binary)(Bytes content);

    /* Adds a line for each file that the text may need beside it. May be NULL. */
    void (*list_companions)(Bytes text, Buffer *names);
} DocumentKind;

typedef struct Document {
    FilePath path;
    bool named; /* it has been read from `path` or saved there; until then that is a suggestion */
    char encoding[48]; /* that the user gave for the file, which is unsaved until it is UTF-8 */
    Buffer text;       /* UTF-8, as text_to_utf8() gives it */
    Buffer saved;      /* the text as it was last read or saved */
    uint64_t revision; /* moves with every change, and is never that of another document */
} Document;

typedef struct Splice Splice;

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

    Splice *history;
    size_t history_count;
    size_t history_capacity;
    size_t done;       /* the splices after these have been undone */
    bool step_is_open; /* further edits join the last step */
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

/* Each makes the document that it changed current. Returns the line of the change, from 1, or 0 if
 * there was nothing to do. */
unsigned documents_undo(Documents *documents);
unsigned documents_redo(Documents *documents);

/* Saves as UTF-8, and keeps the file's permissions. A read-only file, or
 * another open document's, is refused. */
bool documents_save(Documents *documents, Document *document, const char *path, Error *error);

/* Whether an editor can take `text` as a document's. */
bool document_check(const DocumentKind *kind, const char *name, Bytes text, Error *error);

bool document_is_unsaved(const Document *document);

/* Whether something else has changed its file since it was read or saved. */
bool document_is_stale(const Document *document);

/* Takes the file's present text, as an edit that can be undone. */
bool documents_reload(Documents *documents, Document *document, Error *error);

/* The last part of its path. */
const char *document_name(const Document *document);
