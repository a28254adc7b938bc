#include "tools/editors/particles/desk.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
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
    return psi_is_binary(content) ? psi_convert(name, content, &out->text, error)
                                  : effect_read(&effect, name, content, error);
}

/* The pictures that would be packed from the effect's own folder. */
static void list_pictures(Bytes text, Buffer *names)
{
    static const char folder[] = "effects/";
    Effect effect;
    const bool sound = effect_read(&effect, "", text, NULL);
    for (uint32_t i = 0; sound && i < effect.emitter_count; i++) {
        const char *name = effect.emitters[i].sprite_name;
        if (strncmp(name, folder, strlen(folder)) == 0 && !strchr(name + strlen(folder), '/')) {
            buffer_print(names, "%s.png\n", name + strlen(folder));
        }
    }
}

const DocumentKind EFFECT_DOCUMENTS = {
    ".fx", (const char *const[]){".psi", NULL}, BLANK, take_file, psi_is_binary, list_pictures};

void desk_free(Desk *desk)
{
    free(desk->sheets);
    *desk = (Desk){0};
}

static void read_sheet(Sheet *sheet)
{
    const uint32_t count = sheet->effect.emitter_count;
    const bool sound = effect_read(&sheet->effect, "", buffer_bytes(&sheet->document->text), NULL);
    assert(sound);
    sheet->revision = sheet->document->revision;
    if (sheet->effect.emitter_count != count) {
        sheet->muted = 0;
    }
    if (sheet->chosen >= sheet->effect.emitter_count) {
        sheet->chosen = sheet->effect.emitter_count - 1;
    }
}

static void match_documents(Desk *desk)
{
    const Documents *documents = desk->documents;
    bool same = desk->count == documents->count;
    for (size_t i = 0; same && i < desk->count; i++) {
        same = desk->sheets[i].document == documents->items[i];
    }
    if (same) {
        return;
    }
    Sheet *sheets = memory_new(documents->count, sizeof *sheets);
    for (size_t i = 0; i < documents->count; i++) {
        sheets[i].document = documents->items[i];
        for (size_t old = 0; old < desk->count; old++) {
            if (desk->sheets[old].revision == documents->items[i]->revision) {
                sheets[i] = desk->sheets[old];
            }
        }
    }
    free(desk->sheets);
    desk->sheets = sheets;
    desk->count = documents->count;
}

void desk_follow(Desk *desk, unsigned line)
{
    match_documents(desk);
    for (Sheet *sheet = desk->sheets; sheet < desk->sheets + desk->count; sheet++) {
        if (sheet->effect.emitter_count == 0 || sheet->revision != sheet->document->revision) {
            read_sheet(sheet);
        }
        if (sheet->document == desk->documents->current) {
            desk->current = sheet;
        }
    }
    for (uint32_t i = 0; i < desk->current->effect.emitter_count; i++) {
        if (desk->current->effect.emitters[i].line <= line) {
            desk->current->chosen = i;
        }
    }
}

void desk_choose(Desk *desk, size_t sheet)
{
    desk->current = &desk->sheets[sheet];
    desk->documents->current = desk->current->document;
}

static const char *text_of(const Desk *desk)
{
    return buffer_text(&desk->current->document->text);
}

/* Takes `text` over. */
static bool commit(Desk *desk, Buffer *text, uint32_t chosen)
{
    documents_edit(desk->documents, desk->current->document, buffer_bytes(text));
    buffer_free(text);
    desk->current->chosen = chosen;
    read_sheet(desk->current);
    return true;
}

bool desk_store(Desk *desk, const Emitter *emitter, Error *error)
{
    bool changed = strcmp(emitter->name, desk_emitter(desk)->name) != 0;
    if (changed && strpbrk(emitter->name, "[];#")) {
        return error_set(error, "a name cannot have [ ] ; or #");
    }
    for (const Key *key = KEYS; !changed && key < KEYS + KEY_COUNT; key++) {
        changed = key_differs(key, emitter, desk_emitter(desk));
    }
    Buffer text = {0};
    const uint32_t chosen = desk->current->chosen;
    return !changed || (rewrite_change(text_of(desk), chosen, emitter, &text, error) &&
                        commit(desk, &text, chosen));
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

bool desk_add(Desk *desk, Error *error)
{
    const Effect *effect = &desk->current->effect;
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
    return rewrite_add(text_of(desk), emitter, &text, error) &&
           commit(desk, &text, effect->emitter_count);
}

bool desk_duplicate(Desk *desk, Error *error)
{
    Emitter copy = *desk_emitter(desk);
    make_name_new(&desk->current->effect, &copy);
    Buffer text = {0};
    const uint32_t chosen = desk->current->chosen;
    return rewrite_duplicate(text_of(desk), chosen, copy.name, &text, error) &&
           commit(desk, &text, chosen + 1);
}

bool desk_remove(Desk *desk, Error *error)
{
    Buffer text = {0};
    const uint32_t chosen = desk->current->chosen;
    return rewrite_remove(text_of(desk), chosen, &text, error) && commit(desk, &text, chosen);
}

bool desk_move(Desk *desk, bool later, Error *error)
{
    Sheet *sheet = desk->current;
    if (!later && sheet->chosen == 0) {
        return error_set(error, "it is the first already");
    }
    const uint32_t first = sheet->chosen - !later;
    Buffer text = {0};
    if (!rewrite_swap_with_next(text_of(desk), first, &text, error)) {
        return false;
    }
    if (sheet_is_muted(sheet, first) != sheet_is_muted(sheet, first + 1)) {
        sheet->muted ^= 3U << first;
    }
    return commit(desk, &text, first + later);
}

static uint32_t all_but(const Sheet *sheet, uint32_t index)
{
    return ((1U << sheet->effect.emitter_count) - 1) & ~(1U << index);
}

bool sheet_is_solo(const Sheet *sheet, uint32_t index)
{
    return sheet->muted != 0 && sheet->muted == all_but(sheet, index);
}

void sheet_solo(Sheet *sheet, uint32_t index)
{
    sheet->muted = sheet_is_solo(sheet, index) ? 0 : all_but(sheet, index);
}
