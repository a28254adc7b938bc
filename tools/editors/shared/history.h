/* Unlimited undo, as one list of edits to any number of documents.
 *
 * Each function that changes a document counts `*revision` up, and gives the document that
 * number. */
#pragma once

#include "tools/editors/shared/document.h"

typedef struct Splice Splice;

/* Zeroed, it is empty. */
typedef struct History {
    Splice *splices;
    size_t count;
    size_t capacity;
    size_t done;       /* the splices after these have been undone */
    bool step_is_open; /* further edits join the last step, and are undone with it */
} History;

void history_edit(History *history, Document *document, Bytes text, uint64_t *revision);

/* Each takes one step, sets `*changed` to a document of it, and returns the line of the change,
 * counted from 1. With nothing to do it returns 0. */
unsigned history_undo(History *history, Document **changed, uint64_t *revision);
unsigned history_redo(History *history, Document **changed, uint64_t *revision);

/* Takes back the step that is still open, if one is, so that it cannot be redone. */
void history_cancel_step(History *history, uint64_t *revision);

/* Takes one document out of every step. The others' edits do not depend on it. */
void history_forget(History *history, const Document *document);
