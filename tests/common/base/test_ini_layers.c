/* One INI file laid over another, and changes to one that keep all else. */
#include "common/base/ini_edit.h"
#include "common/base/ini_layer.h"
#include "tests/support/test.h"

static const char BASE[] =
    "version = 1\n"
    "[fish cod]\nsize = 1\npace = 2\n"
    "[fish eel]\nsize = 3\n"
    "[gun]\ncost = 1\n"
    "[gun]\ncost = 2\n";

/* The layered text with '|' for each line end, or the error. */
static Error layered(const char *own)
{
    Error result;
    IniOutline outline = {0};
    if (ini_layer(&outline, "base", test_bytes(BASE), "own", test_bytes(own), &result)) {
        Buffer text = {0};
        ini_outline_write(&outline, &text);
        error_write(&result, "%s", buffer_text(&text));
        for (size_t i = 0; i < text.size; i++) {
            if (text.data[i] == '\n') {
                result.text[i] = '|';
            }
        }
        buffer_free(&text);
    }
    ini_outline_free(&outline);
    return result;
}

static void a_layer_changes_only_what_it_names(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"[FISH Cod]\r\nPace = 9\r\n", "[fish cod]|size = 1|pace = 9|[fish eel]|size = 3|[gun]"},
        {"[fish cod]\npace =\n", "[fish cod]|size = 1|[fish eel]"},
        {"[fish koi]\nsize = 5\n", "size = 3|[fish koi]|size = 5|[gun]"},
        {"[fish koi]\nbefore = cod\n", "version = 1|[fish koi]|[fish cod]"},
        {"[fish koi]\nbefore = eel\n[fish eel]\nbefore = cod\n",
         "1|[fish koi]|[fish eel]|size = 3|[fish cod]"},
        {"[fish cod]\nbefore = eel\n[fish eel]\nbefore = cod\n",
         "before: this leads round to [fish"},
        {"[fish cod]\nremove = yes\n", "version = 1|[fish eel]"},
        {"[gun 2]\ncost = 7\n", "[gun]|cost = 1|[gun]|cost = 7|"},
        {"[gun]\n[gun]\n[gun]\ncost = 3\n", "cost = 2|[gun]|cost = 3|"},
        {"[bait worm]\n[fish cod]\n", "version = 1|[bait worm]|[fish cod]"},
        {"[fish cod]\nspeed =\n", "own:2: speed: it has no value, and the base has no such key"},
        {"[fish cdo]\nremove = yes\n", "own:2: remove: the base has no [fish cdo]"},
        {"[fish cod]\nbefore = koi\n", "own:2: before: there is no [fish koi]"},
        {"[fish cod]\n[fish COD]\n", "own:2: this [fish] is the same as that of line 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(layered(cases[i][0]).text, cases[i][1]);
    }
}

static void each_written_line_is_traced_to_its_file(void **state)
{
    (void)state;
    Error error;
    IniOutline outline = {0};
    assert_done(ini_layer(&outline, "base", test_bytes(BASE), "own",
                          test_bytes("; mine\n\n[fish cod]\npace = 9\n"), &error),
                error);
    const IniKey *size = ini_outline_written_at(&outline, 3).key;
    const IniKey *pace = ini_outline_written_at(&outline, 4).key;
    assert_true(size->line == 0 && size->base_line == 3);
    assert_true(pace->line == 4 && pace->base_line == 4);
    assert_string_equal(ini_outline_written_at(&outline, 5).section->name, "eel");
    assert_null(ini_outline_written_at(&outline, 99).section);
    ini_outline_free(&outline);
}

typedef enum Change { SET, UNSET, REMOVE, ADD_BEFORE, ADD_LAST, RENAME, MOVE } Change;

static void change(Buffer *text, Change kind, const char *key, const char *value)
{
    Error error;
    IniOutline outline = {0};
    assert_done(ini_outline_read(&outline, "own", buffer_bytes(text), &error), error);
    const IniSection *cod = ini_outline_find(&outline, "fish", "cod");
    if (kind == SET) {
        ini_edit_set(text, cod, key, value);
    } else if (kind == UNSET) {
        ini_edit_unset(text, cod, key);
    } else if (kind == REMOVE) {
        ini_edit_remove(text, cod);
    } else if (kind == MOVE) {
        ini_edit_move(text, cod, ini_outline_find(&outline, key, ""));
    } else if (kind == RENAME) {
        ini_edit_rename(text, cod, key);
    } else {
        ini_edit_add(text, key, kind == ADD_BEFORE ? cod : NULL);
    }
    ini_outline_free(&outline);
}

static void an_edit_keeps_comments_and_line_ends(void **state)
{
    (void)state;
    const struct {
        const char *before;
        Change kind;
        const char *key;
        const char *value;
        const char *after;
    } cases[] = {
        {"[fish cod]\r\nSize=1  ; big\r\n", SET, "size", "22", "[fish cod]\r\nSize=22  ; big\r\n"},
        {"[fish cod]\r\na = 1", SET, "b", "2", "[fish cod]\r\na = 1\r\nb = 2\r\n"},
        {"[fish cod]\na =\n", SET, "a", "x ; y", "[fish cod]\na = \"x ; y\"\n"},
        {"[fish cod]\na = \"x ; y\" ; z\n", SET, "a", "1", "[fish cod]\na = 1 ; z\n"},
        {"[fish cod]\n\n; next\n[b]\n", SET, "a", "", "[fish cod]\na =\n\n; next\n[b]\n"},
        {"[fish cod]\na = 1 ; why\nb = 2\n", UNSET, "a", "", "[fish cod]\n; why\nb = 2\n"},
        {"[a]\n\n[fish cod]\nb = 2\n\n[c]\n", REMOVE, "", "", "[a]\n\n[c]\n"},
        {"[a]\n; cod\n[fish cod]\n", ADD_BEFORE, "b", "", "[a]\n[b]\n\n; cod\n[fish cod]\n"},
        {"[fish cod]\na = 1", ADD_LAST, "b", "", "[fish cod]\na = 1\n\n[b]\n"},
        {"[a]\n\n; c\n[fish cod]\nb = 1\n\n[d]\n", MOVE, "a", "",
         "; c\n[fish cod]\nb = 1\n\n[a]\n\n[d]\n"},
        {"[fish cod]\nb = 1 ; c\n\n[d]\n", MOVE, "end", "", "[d]\n\n[fish cod]\nb = 1 ; c\n"},
        {"", ADD_LAST, "b", "", "[b]\n"},
        {"[fish cod] ; old\n", RENAME, "fish koi", "", "[fish koi] ; old\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_print(&text, "%s", cases[i].before);
        change(&text, cases[i].kind, cases[i].key, cases[i].value);
        assert_string_equal(buffer_text(&text), cases[i].after);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_changes_only_what_it_names),
        cmocka_unit_test(each_written_line_is_traced_to_its_file),
        cmocka_unit_test(an_edit_keeps_comments_and_line_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
