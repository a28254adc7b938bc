#include "tools/editors/particles/model.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "particles/import/designer.h"
#include "particles/lib/psi.h"
#include "particles/lib/rewrite.h"
#include "particles/lib/write.h"

static const char BLANK[] =
    "version = 1\n"
    "\n"
    "[emitter sparkles]\n"
    "sprite = specks/sparkle\n"
    "blend = add\n"
    "rate = 60\n"
    "life = 0.8 1.4\n"
    "speed = 80 220\n"
    "size = 0.8 1.4\n"
    "growth = 0:0.4 0.2:1 1:0.5\n"
    "alpha = 0:1 0.6:0.9 1:0\n"
    "colour = 0:#ffffff 1:#ffb030\n";

static bool take_file(const char *name, Bytes content, Conversion *out, Error *error)
{
    Effect effect;
    /* Its texture has to be saved too, which opening a file should not do. */
    if (designer_is_meant(content)) {
        return error_set(error, "%s: first make an .fx file of it, with reefcade-particles import",
                         name);
    }
    return psi_is_binary(content) ? psi_convert(name, content, &out->text, error)
                                  : effect_read(&effect, name, content, error);
}

/* The pictures that would be packed from the effect's own folder. */
static void list_pictures(Bytes text, Buffer *names)
{
    static const char folder[] = "effects/";
    Effect effect;
    const bool valid = effect_read(&effect, "", text, NULL);
    for (uint32_t i = 0; valid && i < effect.emitter_count; i++) {
        const char *name = effect.emitters[i].sprite_name;
        if (strncmp(name, folder, strlen(folder)) == 0 && !strchr(name + strlen(folder), '/')) {
            buffer_print(names, "%s.png\n", name + strlen(folder));
        }
    }
}

const DocumentKind EFFECT_DOCUMENTS = {
    ".fx", (const char *const[]){".psi", NULL}, BLANK, take_file, psi_is_binary, list_pictures};

void effect_model_free(EffectModel *model)
{
    free(model->files);
    *model = (EffectModel){0};
}

static void read_file(EffectFile *file)
{
    const uint32_t count = file->effect.emitter_count;
    const bool valid = effect_read(&file->effect, "", buffer_bytes(&file->document->text), NULL);
    assert(valid);
    file->revision = file->document->revision;
    /* The bits go by place, and the places have moved. */
    if (file->effect.emitter_count != count) {
        file->muted = 0;
    }
    if (file->chosen >= file->effect.emitter_count) {
        file->chosen = file->effect.emitter_count - 1;
    }
}

static void match_documents(EffectModel *model)
{
    const Documents *documents = model->documents;
    bool same = model->count == documents->count;
    for (size_t i = 0; same && i < model->count; i++) {
        same = model->files[i].document == documents->items[i];
    }
    if (same) {
        return;
    }
    EffectFile *files = memory_new(documents->count, sizeof *files);
    for (size_t i = 0; i < documents->count; i++) {
        files[i].document = documents->items[i];
        for (size_t old = 0; old < model->count; old++) {
            /* No two documents share a revision, and a closed one's address may be used again. */
            if (model->files[old].revision == documents->items[i]->revision) {
                files[i] = model->files[old];
            }
        }
    }
    free(model->files);
    model->files = files;
    model->count = documents->count;
}

void effect_model_follow(EffectModel *model, unsigned line)
{
    match_documents(model);
    for (EffectFile *file = model->files; file < model->files + model->count; file++) {
        if (file->effect.emitter_count == 0 || file->revision != file->document->revision) {
            read_file(file);
        }
        if (file->document == model->documents->current) {
            model->current = file;
        }
    }
    /* After an undo, the emitter that holds the changed line is chosen. */
    for (uint32_t i = 0; i < model->current->effect.emitter_count; i++) {
        if (model->current->effect.emitters[i].line <= line) {
            model->current->chosen = i;
        }
    }
}

void model_choose(EffectModel *model, size_t file)
{
    model->current = &model->files[file];
    model->documents->current = model->current->document;
}

static const char *text_of(const EffectModel *model)
{
    return buffer_text(&model->current->document->text);
}

/* Takes `text` over. */
static bool commit(EffectModel *model, Buffer *text, uint32_t chosen)
{
    documents_edit(model->documents, model->current->document, buffer_bytes(text));
    buffer_free(text);
    model->current->chosen = chosen;
    read_file(model->current);
    return true;
}

bool effect_model_store(EffectModel *model, const Emitter *emitter, Error *error)
{
    bool changed = strcmp(emitter->name, model_emitter(model)->name) != 0;
    char folded[EFFECT_NAME_SIZE];
    text_copy(folded, sizeof folded, emitter->name);
    /* In either width, these would end the heading or start a comment in it. */
    if (changed && strpbrk(text_fold(folded), "[];#")) {
        return error_set(error, "a name cannot have [ ] ; or #");
    }
    for (const EmitterKey *key = KEYS; !changed && key < KEYS + EMITTER_KEY_COUNT; key++) {
        changed = key_differs(key, emitter, model_emitter(model));
    }
    Buffer text = {0};
    const uint32_t chosen = model->current->chosen;
    return !changed || (rewrite_change(text_of(model), chosen, emitter, &text, error) &&
                        commit(model, &text, chosen));
}

static bool has_name(const Effect *effect, const char *name)
{
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        if (text_is(effect->emitters[i].name, name)) {
            return true;
        }
    }
    return false;
}

/* Makes "sparks" into "sparks-2", and that into "sparks-3", until no emitter has the name. */
static void make_name_new(const Effect *effect, Emitter *emitter)
{
    char stem[EFFECT_NAME_SIZE - 12];
    text_copy(stem, sizeof stem, emitter->name[0] ? emitter->name : "emitter");
    char *dash = strrchr(stem, '-');
    if (dash && dash[1 + strspn(dash + 1, "0123456789")] == '\0') {
        *dash = '\0';
    }
    for (unsigned n = 2; has_name(effect, emitter->name); n++) {
        snprintf(emitter->name, sizeof emitter->name, "%s-%u", stem, n);
    }
}

bool model_add(EffectModel *model, Error *error)
{
    const Effect *effect = &model->current->effect;
    Effect blank;
    effect_read(&blank, "", (Bytes){(const uint8_t *)BLANK, strlen(BLANK)}, NULL);
    Emitter *emitter = &blank.emitters[0];
    make_name_new(effect, emitter);

    /* The game never stops an effect that it has fired once. */
    if (isfinite(effect_length(effect))) {
        emitter->burst = 30;
        emitter->rate = 0;
    }
    Buffer text = {0};
    return rewrite_add(text_of(model), emitter, &text, error) &&
           commit(model, &text, effect->emitter_count);
}

bool model_duplicate(EffectModel *model, Error *error)
{
    Emitter copy = *model_emitter(model);
    make_name_new(&model->current->effect, &copy);
    Buffer text = {0};
    const uint32_t chosen = model->current->chosen;
    return rewrite_duplicate(text_of(model), chosen, copy.name, &text, error) &&
           commit(model, &text, chosen + 1);
}

bool model_remove(EffectModel *model, Error *error)
{
    Buffer text = {0};
    const uint32_t chosen = model->current->chosen;
    return rewrite_remove(text_of(model), chosen, &text, error) && commit(model, &text, chosen);
}

bool model_move(EffectModel *model, bool later, Error *error)
{
    EffectFile *file = model->current;
    if (!later && file->chosen == 0) {
        return error_set(error, "it is the first already");
    }
    /* Moving one earlier is moving the one before it later. */
    const uint32_t first = file->chosen - !later;
    Buffer text = {0};
    if (!rewrite_swap_with_next(text_of(model), first, &text, error)) {
        return false;
    }
    /* The mutes swap places with their emitters. */
    if (file_is_muted(file, first) != file_is_muted(file, first + 1)) {
        file->muted ^= 3U << first;
    }
    return commit(model, &text, first + later);
}

static uint32_t all_but(const EffectFile *file, uint32_t index)
{
    return ((1U << file->effect.emitter_count) - 1) & ~(1U << index);
}

bool file_is_solo(const EffectFile *file, uint32_t index)
{
    return file->muted != 0 && file->muted == all_but(file, index);
}

void file_solo(EffectFile *file, uint32_t index)
{
    file->muted = file_is_solo(file, index) ? 0 : all_but(file, index);
}
