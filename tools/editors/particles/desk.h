/* The open effects, and every edit that can be made to them. No window takes part. */
#pragma once

#include "particles/lib/effect.h"
#include "tools/editors/shared/documents.h"

typedef struct Sheet {
    Document *document;
    uint64_t revision; /* the document's, when it was read */
    Effect effect;     /* with no sprites */
    uint32_t chosen;   /* the emitter that edits go to */
    uint32_t muted;    /* a bit for each emitter that the preview leaves out; never saved */
} Sheet;

/* Zeroed, and given the documents, it is ready to follow them. */
typedef struct Desk {
    Documents *documents;
    Sheet *sheets; /* one for each document, in their order */
    size_t count;
    Sheet *current;
} Desk;

extern const DocumentKind EFFECT_DOCUMENTS;

void desk_free(Desk *desk);

/* Reads what has changed in the documents, of which there must be one. A `line` of the current one
 * that is not 0 chooses the emitter that stands there. */
void desk_follow(Desk *desk, unsigned line);

void desk_choose(Desk *desk, size_t sheet);

static inline const Emitter *desk_emitter(const Desk *desk)
{
    return &desk->current->effect.emitters[desk->current->chosen];
}

/* Each works on the chosen emitter. After a failure nothing has changed. */
bool desk_store(Desk *desk, const Emitter *emitter, Error *error);
bool desk_add(Desk *desk, Error *error);
bool desk_duplicate(Desk *desk, Error *error);
bool desk_remove(Desk *desk, Error *error);
bool desk_move(Desk *desk, bool later, Error *error);

/* Mutes all the others, or none if that is so already. */
void sheet_solo(Sheet *sheet, uint32_t index);
bool sheet_is_solo(const Sheet *sheet, uint32_t index);

static inline bool sheet_is_muted(const Sheet *sheet, uint32_t index)
{
    return sheet->muted >> index & 1;
}
