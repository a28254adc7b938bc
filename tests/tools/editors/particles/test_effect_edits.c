/* The particle editor's model, with no window: what edits do to a file. */
#include "common/base/random.h"
#include "common/base/text.h"
#include "particles/lib/write.h"
#include "tests/common/base/encoded.h"
#include "tests/support/test.h"
#include "tools/editors/particles/curve_keys.h"
#include "tools/editors/particles/desk.h"

#define TOP "\xEF\xBB\xBF; 火花\r\nversion = 1\r\n\r\n"
#define FIRST                                                                                       \
    "# The core\r\n[Emitter core] ; bright\r\n\tSPRITE=a\r\n\tburst　＝　５ ; few\r\n\tlife = " \
    "0.50 1.0\r\n"
#define SECOND "[emitter haze]\r\nsprite = b\r\ncolour = #FF0000 # red\r\nrate = 2"

static const char TYPED[] = TOP FIRST "\r\n" SECOND;

typedef struct Bench {
    Documents documents;
    Desk desk;
    FilePath path;
    Error error;
} Bench;

static Bench *open_as(FilePath path, const char *encoding)
{
    Bench *bench = memory_new(1, sizeof *bench);
    bench->path = path;
    bench->documents.kind = &EFFECT_DOCUMENTS;
    bench->desk.documents = &bench->documents;
    assert_done(documents_open_as(&bench->documents, path.text, encoding, &bench->error),
                bench->error);
    desk_follow(&bench->desk, 0);
    return bench;
}

static Bench *open_file(FilePath path)
{
    return open_as(path, NULL);
}

static void close_file(Bench *bench)
{
    desk_free(&bench->desk);
    documents_free(&bench->documents);
    free(bench);
}

static const char *text_of(const Bench *bench)
{
    return buffer_text(&bench->documents.current->text);
}

static void assert_saves_as(Bench *bench, Bytes expected)
{
    assert_done(documents_save(&bench->documents, bench->documents.current, bench->path.text,
                               &bench->error),
                bench->error);
    Buffer saved = test_read(bench->path.text);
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
        Bench *bench = open_as(test_save_encoded("a.fx", TYPED, encodings[i]), encodings[i]);
        Emitter emitter = *desk_emitter(&bench->desk);
        strcpy(emitter.name, "heart");
        emitter.burst = 7;
        emitter.spread = RADIANS(33);
        assert_done(desk_store(&bench->desk, &emitter, &bench->error), bench->error);
        bench->desk.current->chosen = 1;
        emitter = *desk_emitter(&bench->desk);
        emitter.channels[1].values[0] = 128;
        emitter.limit = 9;
        assert_done(desk_store(&bench->desk, &emitter, &bench->error), bench->error);
        assert_saves_as(bench, test_bytes(changed));
        close_file(bench);
    }
}

static void an_emitter_takes_its_comments_along(void **state)
{
    (void)state;
    Bench *bench = open_file(test_save("b.fx", TYPED));
    Desk *desk = &bench->desk;
    sheet_solo(desk->current, 0);
    assert_true(desk_move(desk, true, NULL));
    assert_true(sheet_is_solo(desk->current, 1));
    assert_contains(text_of(bench), TOP SECOND "\r\n\r\n# The core\r\n[Emitter core]");
    assert_false(desk_move(desk, true, NULL));
    assert_true(desk_move(desk, false, NULL));
    assert_string_equal(text_of(bench), TYPED);

    assert_true(desk_duplicate(desk, NULL));
    assert_contains(text_of(bench),
                    FIRST "\r\n# The core\r\n[emitter core-2] ; bright\r\n\tSPRITE=a");
    assert_true(desk_remove(desk, NULL));
    assert_string_equal(text_of(bench), TYPED);
    assert_true(desk_remove(desk, NULL));
    assert_false(desk_remove(desk, NULL));
    assert_string_equal(desk_emitter(desk)->name, "core");
    close_file(bench);
}

static void change_curves(Random *random, const Key *key, Curve *curves)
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

static void change_a_key(Bench *bench, Random *random)
{
    const Key *key = &KEYS[random_below(random, KEY_COUNT)];
    const char *const words[] = {[VALUE_NAME] = "specks/glow",
                                 [VALUE_BLEND] = "light",
                                 [VALUE_SHAPE] = "ring 3 4.5",
                                 [VALUE_SWITCH] = random_chance(random, 0.5F) ? "yes" : "no",
                                 [VALUE_GRADIENT] = NULL};
    const bool whole = key->kind == VALUE_COUNT || key->kind == VALUE_FRAME;
    FilePath value = words[key->kind] ? file_path("%s", words[key->kind])
                                      : file_path("%.*f", whole ? 0 : 2,
                                                  random_between(random, key->low, key->high));
    Emitter emitter = *desk_emitter(&bench->desk);
    if (key->kind == VALUE_CURVE || key->kind == VALUE_GRADIENT) {
        change_curves(random, key, key_field(key, &emitter));
    } else {
        assert_done(key_read(key, value.text, &emitter, &bench->error), bench->error);
    }
    assert_done(desk_store(&bench->desk, &emitter, &bench->error), bench->error);
    for (key = KEYS; key < KEYS + KEY_COUNT; key++) {
        assert_false(key_differs(key, &emitter, desk_emitter(&bench->desk)));
    }
}

static void edit_at_random(Bench *bench, Random *random)
{
    Desk *desk = &bench->desk;
    const uint32_t count = desk->current->effect.emitter_count;
    const uint32_t chosen = desk->current->chosen = random_below(random, count);
    const uint32_t choice = random_below(random, 16);
    if (choice < 2) {
        assert_int_equal((choice ? desk_add : desk_duplicate)(desk, NULL),
                         count < EFFECT_EMITTER_LIMIT);
    } else if (choice < 4) {
        assert_int_equal(desk_remove(desk, NULL), count > 1);
    } else if (choice < 6) {
        assert_int_equal(desk_move(desk, choice == 5, NULL),
                         choice == 5 ? chosen + 1 < count : chosen > 0);
    } else if (choice == 6) {
        desk_follow(desk, documents_undo(&bench->documents));
    } else {
        change_a_key(bench, random);
    }
    if (random_chance(random, 0.7F)) {
        documents_end_step(&bench->documents);
    }
}

static void random_edits_undo_to_the_very_same_file(void **state)
{
    (void)state;
    Buffer bomb = test_read(SOURCE_DIR "/particles/effects/bomb.fx");
    for (uint64_t seed = 0; seed < 6; seed++) {
        const char *original = seed % 2 ? TYPED : buffer_text(&bomb);
        Bench *bench = open_file(test_save("c.fx", original));
        Random random = random_seeded(seed, 0);
        for (int i = 0; i < 250; i++) {
            edit_at_random(bench, &random);
        }
        while (documents_redo(&bench->documents)) {
        }
        char *edited = memory_copy_string(text_of(bench));
        assert_string_not_equal(edited, original);
        for (unsigned line; (line = documents_undo(&bench->documents));) {
            desk_follow(&bench->desk, line);
        }
        assert_saves_as(bench, test_bytes(original));
        while (documents_redo(&bench->documents)) {
        }
        assert_saves_as(bench, test_bytes(edited));
        free(edited);
        close_file(bench);
    }
    buffer_free(&bomb);
}

static void an_edit_that_would_break_the_file_is_refused(void **state)
{
    (void)state;
    Bench *bench = open_file(test_save("d.fx", TYPED));
    Emitter emitter = *desk_emitter(&bench->desk);
    emitter.drag = NAN;
    assert_false(desk_store(&bench->desk, &emitter, &bench->error));
    assert_contains(bench->error.text, "drag");
    emitter = *desk_emitter(&bench->desk);
    strcpy(emitter.name, "a] ;b");
    assert_false(desk_store(&bench->desk, &emitter, &bench->error));
    assert_string_equal(text_of(bench), TYPED);
    close_file(bench);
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
