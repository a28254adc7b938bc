#include "tools/art/render/recipe.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/panel.h"
#include "common/base/text.h"

typedef struct RecipeReading {
    Recipe *recipe;
    const char *path;
    const char *sprite;
    unsigned line; /* of the sprite's heading; 0 until it is found */
} RecipeReading;

static bool read_id(const char *word, ElementId *id, Error *error)
{
    size_t size = word ? strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-") : 0;
    if (size == 0 || size >= sizeof id->text || word[size] != '\0') {
        return error_set(error, "expected an element's id: small letters, digits and '-'");
    }
    memcpy(id->text, word, size + 1);
    return true;
}

static bool read_next(char **words, float low, float high, float *out, Error *error)
{
    const char *word = text_next_word(words);
    return word ? number_read_float(word, low, high, out, error)
                : error_set(error, "a number is missing");
}

static bool read_limb(Recipe *recipe, const char *id, bool paired, char *words, Error *error)
{
    if (recipe->limb_count == LIMB_LIMIT) {
        return error_set(error, "a sprite has at most %d limbs", LIMB_LIMIT);
    }
    Limb *limb = &recipe->limbs[recipe->limb_count++];
    limb->paired = paired;
    return read_id(id, &limb->id, error) && read_next(&words, -4096, 4096, &limb->pivot.x, error) &&
           read_next(&words, -4096, 4096, &limb->pivot.y, error) &&
           read_next(&words, -180, 180, &limb->from, error) &&
           read_next(&words, -180, 180, &limb->to, error) &&
           read_next(&words, 0, 1, &limb->lag, error) &&
           (*words == '\0' || read_next(&words, 1, 4096, &limb->reach, error));
}

static bool read_eye(Eye *eye, bool paired, char *words, Error *error)
{
    eye->paired = paired;
    return read_next(&words, -4096, 4096, &eye->centre.x, error) &&
           read_next(&words, -4096, 4096, &eye->centre.y, error) &&
           read_next(&words, 1, 256, &eye->radius, error);
}

static bool read_key(RecipeReading *reading, const char *key, char *value, Error *error)
{
    enum {
        SOURCE,
        SCALE,
        OPACITY,
        FRAMES,
        ONLY,
        CELS,
        SEATS,
        SWIM,
        BEAT,
        PULSE,
        GLOW,
        EYE,
        EYES,
        DEATH,
        KEPT
    };
    static const char *const KEYS[] = {"source", "scale", "opacity", "frames", "only",
                                       "cels",   "seats", "swim",    "beat",   "pulse",
                                       "glow",   "eye",   "eyes",    "death",  "kept"};
    Recipe *recipe = reading->recipe;
    size_t index = 0;
    if (!text_choose(key, KEYS, COUNT_OF(KEYS), &index, error)) {
        return false;
    }
    const char *slash = strrchr(reading->path, '/');
    bool kept = false;
    switch (index) {
    case SOURCE:
        recipe->source =
            file_path("%.*s%s", slash ? (int)(slash + 1 - reading->path) : 0, reading->path, value);
        return true;
    case SCALE:
        return number_read_float(value, 0.05F, 4, &recipe->scale, error);
    case OPACITY:
        return number_read_float(value, 0, 1, &recipe->opacity, error);
    case FRAMES:
        return number_read_u32(value, 1, 100, &recipe->frames, error);
    case ONLY:
        return read_id(text_fold(value), &recipe->only, error);
    case CELS:
        return read_id(text_fold(value), &recipe->cels, error);
    case DEATH:
        return read_id(text_fold(value), &recipe->death, error);
    case SEATS:
        return number_read_switch(value, &recipe->seats, error);
    case SWIM:
        return read_next(&value, 0, 0.12F, &recipe->sway, error) &&
               read_next(&value, 0, 2, &recipe->waves, error);
    case BEAT:
        return number_read_float(value, 0, 1, &recipe->beat, error);
    case PULSE:
        return number_read_float(value, 0, 0.3F, &recipe->pulse, error);
    case GLOW:
        recipe->glows = true;
        return read_next(&value, 0, 1, &recipe->glow[0], error) &&
               read_next(&value, 0, 1, &recipe->glow[1], error) &&
               read_next(&value, 0, 1, &recipe->glow[2], error);
    case EYE:
    case EYES:
        return read_eye(&recipe->eye, index == EYES, value, error);
    default: /* KEPT is for the build's rules */
        return number_read_switch(value, &kept, error);
    }
}

static bool on_entry(void *context, const IniEntry *entry, Error *error)
{
    RecipeReading *reading = context;
    if (!text_is(entry->section, reading->sprite)) {
        return true;
    }
    if (!entry->key) {
        reading->line = entry->line;
        return true;
    }
    /* A limb's key is two words: how it moves, and its element. */
    char key[INI_LINE_LIMIT];
    text_copy(key, sizeof key, entry->key);
    char *id = key;
    const char *verb = text_next_word(&id);
    if (verb && (text_is(verb, "turn") || text_is(verb, "swing"))) {
        return read_limb(reading->recipe, text_trim(id), text_is(verb, "turn"), entry->value,
                         error);
    }
    return read_key(reading, entry->key, entry->value, error);
}

static bool check(const Recipe *recipe, Error *error)
{
    if (recipe->source.text[0] == '\0') {
        return error_set(error, "'source' is missing");
    }
    if (recipe_moves(recipe) + recipe->seats + (recipe->cels.text[0] != '\0') > 1) {
        return error_set(error, "frames come from one of 'seats', 'cels' and movement");
    }
    if (recipe->glows && !recipe_moves(recipe)) {
        return error_set(error, "'glow' needs movement");
    }
    return !recipe->seats || recipe->frames == SEAT_LIMIT ||
           error_set(error, "'seats' needs 'frames = %d'", SEAT_LIMIT);
}

bool recipe_load(Recipe *recipe, const char *path, const char *sprite, const char *encoding,
                 Error *error)
{
    *recipe = (Recipe){.scale = 1, .opacity = 1, .frames = 1};
    RecipeReading reading = {.recipe = recipe, .path = path, .sprite = sprite};
    Buffer content = {0};
    bool read = text_read_file(path, encoding, &content, error) &&
                ini_read(path, buffer_bytes(&content), on_entry, &reading, error);
    buffer_free(&content);
    if (!read) {
        return false;
    }
    if (reading.line == 0) {
        return error_set(error, "%s: there is no section [%s]", path, sprite);
    }
    return check(recipe, error) || error_wrap(error, "%s:%u", path, reading.line);
}
