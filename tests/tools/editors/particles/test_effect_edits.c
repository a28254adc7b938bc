/* The particle editor's model, with no window: what edits do to a file. */
#include "common/base/random.h"
#include "common/base/text.h"
#include "particles/lib/write.h"
#include "tests/common/base/encoded.h"
#include "tests/support/test.h"
#include "tools/editors/particles/curve_keys.h"
#include "tools/editors/particles/model.h"

#define TOP "\xEF\xBB\xBF; 火花\r\nversion = 1\r\n\r\n"
#define FIRST                                                                                       \
    "# The core\r\n[Emitter core] ; bright\r\n\tSPRITE=a\r\n\tburst　＝　５ ; few\r\n\tlife = " \
    "0.50 1.0\r\n"
#define SECOND "[emitter haze]\r\nsprite = b\r\ncolour = #FF0000 # red\r\nrate = 2"

static const char TYPED[] = TOP FIRST "\r\n" SECOND;

typedef struct EffectEditing {
    Documents documents;
    EffectModel model;
    FilePath path;
    Error error;
} EffectEditing;

static EffectEditing *open_as(FilePath path, const char *encoding)
{
    EffectEditing *editing = memory_new(1, sizeof *editing);
    editing->path = path;
    editing->documents.kind = &EFFECT_DOCUMENTS;
    editing->model.documents = &editing->documents;
    assert_done(documents_open_as(&editing->documents, path.text, encoding, &editing->error),
                editing->error);
    effect_model_follow(&editing->model, 0);
    return editing;
}

static EffectEditing *open_file(FilePath path)
{
    return open_as(path, NULL);
}

static void close_file(EffectEditing *editing)
{
    effect_model_free(&editing->model);
    documents_free(&editing->documents);
    free(editing);
}

static const char *text_of(const EffectEditing *editing)
{
    return buffer_text(&editing->documents.current->text);
}

static void assert_saves_as(EffectEditing *editing, Bytes expected)
{
    assert_done(documents_save(&editing->documents, editing->documents.current, editing->path.text,
                               &editing->error),
                editing->error);
    Buffer saved = test_read(editing->path.text);
    assert_int_equal(saved.size, expected.size);
    assert_memory_equal(saved.data, expected.data, expected.size);
    buffer_free(&saved);
}

static void a_save_changes_only_the_values_in_any_encoding(void **state)
{
    (void)state;
    static const char changed[] = TOP
        "# The core\r\n[emitter heart] ; bright\r\n\tSPRITE=a\r\n\tburst　＝　7 ; few\r\n\tlife = "
        "0.50 1.0\r\n\tspread = 33\r\n\r\n"
        "[emitter haze]\r\nsprite = b\r\ncolour = #ff8000 # red\r\nrate = 2\r\nlimit = 9";
    const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        EffectEditing *editing =
            open_as(test_save_encoded("a.fx", TYPED, encodings[i]), encodings[i]);
        Emitter emitter = *model_emitter(&editing->model);
        strcpy(emitter.name, "heart");
        emitter.burst = 7;
        emitter.spread = RADIANS(33);
        assert_done(effect_model_store(&editing->model, &emitter, &editing->error), editing->error);
        editing->model.current->chosen = 1;
        emitter = *model_emitter(&editing->model);
        emitter.channels[1].values[0] = 128;
        emitter.limit = 9;
        assert_done(effect_model_store(&editing->model, &emitter, &editing->error), editing->error);
        assert_saves_as(editing, test_bytes(changed));
        close_file(editing);
    }
}

static void an_emitter_takes_its_comments_along(void **state)
{
    (void)state;
    EffectEditing *editing = open_file(test_save("b.fx", TYPED));
    EffectModel *model = &editing->model;
    file_solo(model->current, 0);
    assert_true(model_move(model, true, NULL));
    assert_true(file_is_solo(model->current, 1));
    assert_contains(text_of(editing), TOP SECOND "\r\n\r\n# The core\r\n[Emitter core]");
    assert_false(model_move(model, true, NULL));
    assert_true(model_move(model, false, NULL));
    assert_string_equal(text_of(editing), TYPED);

    assert_true(model_duplicate(model, NULL));
    assert_contains(text_of(editing),
                    FIRST "\r\n# The core\r\n[emitter core-2] ; bright\r\n\tSPRITE=a");
    assert_true(model_remove(model, NULL));
    assert_string_equal(text_of(editing), TYPED);
    assert_true(model_remove(model, NULL));
    assert_false(model_remove(model, NULL));
    assert_string_equal(model_emitter(model)->name, "core");
    close_file(editing);
}

static void change_curves(Random *random, const EmitterKey *key, Curve *curves)
{
    const size_t count = key->kind == VALUE_GRADIENT ? 3 : 1;
    uint32_t index = random_below(random, curves->count);
    if (random_chance(random, 0.3F)) {
        curve_keys_remove(curves, count, index);
    } else if (random_chance(random, 0.5F)) {
        curve_keys_move(curves, count, index, random_between(random, -0.2F, 1.2F));
    } else if (curve_keys_insert(curves, count, random_between(random, 0, 1), &index)) {
        for (size_t i = 0; i < count; i++) {
            curves[i].values[index] = count > 1 ? (float)random_below(random, 256)
                                                : (float)random_below(random, 101) / 100;
        }
    }
}

static void change_a_key(EffectEditing *editing, Random *random)
{
    const EmitterKey *key = &KEYS[random_below(random, EMITTER_KEY_COUNT)];
    const char *const words[] = {[VALUE_NAME] = "specks/glow",
                                 [VALUE_BLEND] = "light",
                                 [VALUE_SHAPE] = "ring 3 4.5",
                                 [VALUE_SWITCH] = random_chance(random, 0.5F) ? "yes" : "no",
                                 [VALUE_GRADIENT] = NULL};
    const bool whole = key->kind == VALUE_COUNT || key->kind == VALUE_FRAME;
    const int decimals = whole ? 0 : 2;
    FilePath value = words[key->kind]
                         ? file_path("%s", words[key->kind])
                         : file_path("%.*f", decimals, random_between(random, key->low, key->high));
    Emitter emitter = *model_emitter(&editing->model);
    if (key->kind == VALUE_CURVE || key->kind == VALUE_GRADIENT) {
        change_curves(random, key, key_field(key, &emitter));
    } else {
        assert_done(key_read(key, value.text, &emitter, &editing->error), editing->error);
    }
    assert_done(effect_model_store(&editing->model, &emitter, &editing->error), editing->error);
    for (key = KEYS; key < KEYS + EMITTER_KEY_COUNT; key++) {
        assert_false(key_differs(key, &emitter, model_emitter(&editing->model)));
    }
}

static void edit_at_random(EffectEditing *editing, Random *random)
{
    EffectModel *model = &editing->model;
    const uint32_t count = model->current->effect.emitter_count;
    const uint32_t chosen = model->current->chosen = random_below(random, count);
    const uint32_t choice = random_below(random, 16);
    if (choice < 2) {
        assert_int_equal((choice ? model_add : model_duplicate)(model, NULL),
                         count < EFFECT_EMITTER_LIMIT);
    } else if (choice < 4) {
        assert_int_equal(model_remove(model, NULL), count > 1);
    } else if (choice < 6) {
        assert_int_equal(model_move(model, choice == 5, NULL),
                         choice == 5 ? chosen + 1 < count : chosen > 0);
    } else if (choice == 6) {
        effect_model_follow(model, documents_undo(&editing->documents));
    } else {
        change_a_key(editing, random);
    }
    if (random_chance(random, 0.7F)) {
        documents_end_step(&editing->documents);
    }
}

static void random_edits_undo_to_the_very_same_file(void **state)
{
    (void)state;
    Buffer bomb = test_read(SOURCE_DIR "/particles/effects/bomb.fx");
    for (uint64_t seed = 0; seed < 6; seed++) {
        const char *original = seed % 2 ? TYPED : buffer_text(&bomb);
        EffectEditing *editing = open_file(test_save("c.fx", original));
        Random random = random_seeded(seed, 0);
        for (int i = 0; i < 250; i++) {
            edit_at_random(editing, &random);
        }
        while (documents_redo(&editing->documents)) {
        }
        char *edited = memory_copy_string(text_of(editing));
        assert_string_not_equal(edited, original);
        for (unsigned line; (line = documents_undo(&editing->documents));) {
            effect_model_follow(&editing->model, line);
        }
        assert_saves_as(editing, test_bytes(original));
        while (documents_redo(&editing->documents)) {
        }
        assert_saves_as(editing, test_bytes(edited));
        free(edited);
        close_file(editing);
    }
    buffer_free(&bomb);
}

static void an_edit_that_would_break_the_file_is_refused(void **state)
{
    (void)state;
    EffectEditing *editing = open_file(test_save("d.fx", TYPED));
    Emitter emitter = *model_emitter(&editing->model);
    emitter.drag = NAN;
    assert_false(effect_model_store(&editing->model, &emitter, &editing->error));
    assert_contains(editing->error.text, "drag");
    emitter = *model_emitter(&editing->model);
    strcpy(emitter.name, "a] ;b");
    assert_false(effect_model_store(&editing->model, &emitter, &editing->error));
    assert_string_equal(text_of(editing), TYPED);
    close_file(editing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_changes_only_the_values_in_any_encoding),
        cmocka_unit_test(an_emitter_takes_its_comments_along),
        cmocka_unit_test(random_edits_undo_to_the_very_same_file),
        cmocka_unit_test(an_edit_that_would_break_the_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
