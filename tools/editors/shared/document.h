/* One file that an editor has open: its text, and how that is read and saved. */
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

/* A file as the editor takes it. */
typedef struct OpenedFile {
    Buffer text;
    bool converted; /* from another format */
    bool recoded;   /* from the encoding that the user gave */
    bool not_utf8;  /* which is why it could not be read */
} OpenedFile;

/* Reads a file into the zeroed `opened`, whose text the caller frees in any case. `encoding` is
 * NULL for UTF-8. A conversion adds its warnings to `warnings`. */
bool document_read(const DocumentKind *kind, const char *path, const char *encoding,
                   OpenedFile *opened, Buffer *warnings, Error *error);

/* Writes its text to `path`, keeping the permissions of a file there. A read-only one is
 * refused. */
bool document_write(const Document *document, const char *path, Error *error);

/* Notes that its file now holds its text, as UTF-8. */
void document_note_saved(Document *document);

/* Whether an editor can take `text` as a document's. */
bool document_check(const DocumentKind *kind, const char *name, Bytes text, Error *error);

bool document_is_unsaved(const Document *document);

/* Whether something else has changed its file since it was read or saved. */
bool document_is_stale(const Document *document);

/* The last part of its path. */
const char *document_name(const Document *document);
