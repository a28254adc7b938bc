/* The open effects, and every edit that can be made to them. No window takes part. */
#pragma once

#include "particles/lib/effect.h"
#include "tools/editors/shared/documents.h"

typedef struct EffectFile {
    Document *document;
    uint64_t revision; /* the document's, when it was read */
    Effect effect;     /* with no sprites */
    uint32_t chosen;   /* the emitter that edits go to */
    uint32_t muted;    /* a bit for each emitter that the preview leaves out; never saved */
} EffectFile;

/* Zeroed, and given the documents, it is ready to follow them. */
typedef struct EffectModel {
    Documents *documents;
    EffectFile *files; /* one for each document, in their order */
    size_t count;
    EffectFile *current;
} EffectModel;

extern const DocumentKind EFFECT_DOCUMENTS;

void effect_model_free(EffectModel *model);

/* Reads what has changed in the documents, of which there must be one. A `line` of the current one
 * that is not 0 chooses the emitter that stands there. */
void effect_model_follow(EffectModel *model, unsigned line);

void model_choose(EffectModel *model, size_t file);

static inline const Emitter *model_emitter(const EffectModel *model)
{
    return &model->current->effect.emitters[model->current->chosen];
}

/* Each works on the chosen emitter. After a failure nothing has changed. */
bool effect_model_store(EffectModel *model, const Emitter *emitter, Error *error);
bool model_add(EffectModel *model, Error *error);
bool model_duplicate(EffectModel *model, Error *error);
bool model_remove(EffectModel *model, Error *error);
bool model_move(EffectModel *model, bool later, Error *error);

/* Mutes all the others, or none if that is so already. */
void file_solo(EffectFile *file, uint32_t index);
bool file_is_solo(const EffectFile *file, uint32_t index);

static inline bool file_is_muted(const EffectFile *file, uint32_t index)
{
    return file->muted >> index & 1;
}
