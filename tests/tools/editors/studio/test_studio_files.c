/* Mistakes, other programs and failing disks: the game goes on, and no edit is lost. */
#include <stdio.h>
#include <sys/stat.h>

#include "app/games/games.h"
#include "tests/tools/editors/studio/studio_fixture.h"
#include "tools/editors/studio/recode.h"

#define RULES "fishing/data/rules.ini"
#define OLD_FILES SOURCE_DIR "/tests/release/0.1.0"

static const Item TUNING = {"fishing", "data/rules.ini", "tuning", .number = 0};

static FilePath path_of(const StudioTest *test, const char *name)
{
    return file_path("%s/%s", test->folder.text, name);
}

static uint32_t shots_in_game(const StudioTest *test)
{
    return test->studio->game.setup.type->shots_per_credit(test->studio->game.game);
}

static void another_programs_save_is_undone_though_no_page_has_shown_the_file(void **state)
{
    static const char WAVES[] = "fishing/data/waves.ini";
    StudioTest *test = *state;
    studio_save_file(test, WAVES, "; wiped\n");
    studio_await_reload(test);
    studio_key(test, "Ctrl+Z");
    assert_contains(studio_file(test, WAVES), "[wave tangs]");
}

static void a_click_on_a_mistake_goes_to_its_line_while_the_last_good_version_plays(void **state)
{
    StudioTest *test = *state;
    studio_save_file(test, RULES, "; mine\r\n[tuning]\r\nshots_per_credit = 77\r\n");
    studio_rules(test);
    assert_int_equal(shots_in_game(test), 77);
    studio_save_file(test, RULES, "; mine\r\n[tuning]\r\nshots_per_credit = many ; why\r\n");
    assert_int_equal(studio_problem_count(test), 1);
    assert_int_equal(shots_in_game(test), 77);

    studio_click(test, RULES ", line 3");
    studio_send(test, (UiEvent){0});
    assert_string_equal(test->ui->typing.text, "shots_per_credit = many ; why");
    studio_type(test, "shots_per_credit = 88 ; why");
    studio_key(test, "Return");
    assert_string_equal(studio_file(test, RULES),
                        "; mine\r\n[tuning]\r\nshots_per_credit = 88 ; why\r\n");
    studio_click(test, "Form");
    studio_rules(test);
    assert_int_equal(shots_in_game(test), 88);
}

static void a_line_that_is_open_does_not_overwrite_what_another_program_saves(void **state)
{
    static const char MENDED[] = "; mended\n[tuning]\nshots_per_credit = 88\n";
    StudioTest *test = *state;
    for (int is_typed = 0; is_typed < 2; is_typed++) {
        studio_save_file(test, RULES, "[tuning]\nshots_per_credit = many\n");
        studio_await_reload(test);
        studio_click(test, RULES ", line 2");
        studio_send(test, (UiEvent){0});
        if (is_typed) {
            studio_type(test, "; typed");
        }
        studio_save_file(test, RULES, MENDED);
        studio_await_reload(test);
        studio_click(test, "Form");
        assert_string_equal(studio_file(test, RULES),
                            is_typed ? "; mended\n; typed\n[tuning]\nshots_per_credit = 88\n"
                                     : MENDED);
    }
}

static void a_form_leaves_a_file_alone_that_it_cannot_read(void **state)
{
    StudioTest *test = *state;
    studio_save_file(test, RULES, "[tuning\nshots_per_credit = 5\n");
    assert_int_equal(studio_problem_count(test), 1);
    studio_fill(test, "Shots per credit", "99");
    assert_true(studio_shows(test, "mend this first: " RULES ":1"));
    assert_string_equal(studio_file(test, RULES), "[tuning\nshots_per_credit = 5\n");
    /* What another program did can be undone too. */
    studio_key(test, "Ctrl+Z");
    assert_contains(studio_file(test, RULES), "= 88");
}

static void a_picture_that_another_program_has_changed_can_be_given_again(void **state)
{
    static const char NAME[] = "fishing/art/note.png";
    StudioTest *test = *state;
    Workspace *workspace = &test->studio->workspace;
    for (int time = 0; time < 2; time++) {
        assert_true(workspace_put(workspace, NAME, test_bytes("mine"), NULL));
        studio_send(test, (UiEvent){0});
        assert_string_equal(studio_file(test, NAME), "mine");
        studio_save_file(test, NAME, "theirs");
    }
    assert_true(workspace_put(workspace, NAME, (Bytes){0}, NULL));
    studio_send(test, (UiEvent){0});
    studio_key(test, "Ctrl+Z");
    assert_string_equal(studio_file(test, NAME), "theirs");
    studio_key(test, "Ctrl+Y");
    assert_false(file_exists(path_of(test, "fishing/art").text));
}

static void of_two_saves_at_once_both_are_kept(void **state)
{
    StudioTest *test = *state;
    studio_set(test->studio, &TUNING, "shots_per_credit", "111");
    studio_save_file(test, RULES, "; theirs\n");
    studio_send(test, (UiEvent){0});
    assert_contains(studio_file(test, RULES), "= 111");
    assert_string_equal(studio_file(test, RULES ".bak"), "; theirs\n");
    assert_true(studio_shows(test, "rules.ini.bak"));
}

static void what_cannot_be_saved_is_told_kept_and_saved_at_the_next_start(void **state)
{
    StudioTest *test = *state;
    assert_int_equal(chmod(path_of(test, RULES).text, 0444), 0);
    studio_fill(test, "Shots per credit", "122");
    assert_true(studio_shows(test, "Not saved yet"));
    studio_test_restart(test);
    assert_true(studio_shows(test, "Not saved yet"));
    assert_contains(studio_file(test, RULES), "= 111");
    assert_int_equal(chmod(path_of(test, RULES).text, 0644), 0);
    test->ui->now += SECONDS(3);
    studio_send(test, (UiEvent){0});
    assert_contains(studio_file(test, RULES), "= 122");
}

static void every_key_of_every_game_has_a_form_and_showing_it_changes_nothing(void **state)
{
    StudioTest *test = *state;
    const size_t done = test->studio->workspace.documents.history.done;
    test->ui->window.height = 4000;
    studio_click(test, "Files");
    for (size_t game = 0; game < games_count(); game++) {
        for (const DataFile *const *file = games_at(game)->schema->files; *file; file++) {
            for (const DataSection *section = (*file)->sections;
                 (*file)->format == DATA_INI && section->kind; section++) {
                const IniSection *first = item_at(
                    &test->studio->data,
                    &(Item){games_at(game)->name, (*file)->name, section->kind, .number = 0}, 0);
                if (!first) {
                    continue;
                }
                studio_click_at(
                    test,
                    (Vec2){
                        100,
                        rect_centre(
                            studio_find(
                                test, file_path("%s/%s", games_at(game)->name, (*file)->name).text))
                            .y});
                studio_click(test, file_path("%s %s", section->kind, first->name).text);
                for (const DataField *field = section->fields; field->key; field++) {
                    char label[ITEM_NAME_SIZE];
                    snprintf(label, sizeof label, "%.*s", (int)strcspn(field->key + 1, "_"),
                             field->key + 1);
                    assert_true(!field_is_key(field) || studio_shows(test, label));
                }
            }
        }
    }
    test->ui->window.height = 700;
    assert_int_equal(test->studio->workspace.documents.history.done, done);
}

static void frames_are_deleted_together_and_come_back(void **state)
{
    StudioTest *test = *state;
    studio_go(test->studio, PAGE_FILES,
              &(Place){file_path("fishing/fish/tang/swim_03.png"), 0, ""});
    studio_send(test, (UiEvent){0});
    studio_click(test, "Delete");
    assert_false(file_exists(path_of(test, "fishing/fish").text));
    assert_int_equal(studio_problem_count(test), 1);
    studio_key(test, "Ctrl+Z");
    assert_int_equal(assets_sprite(studio_rules(test)->assets, "fish/tang/swim")->frame_count, 8);
}

static void a_project_in_another_encoding_is_named_and_can_be_converted(void **state)
{
    StudioTest *test = *state;
    const char *const words = "cabinet/data/words.ini";
    studio_save_file(test, words, "[english]\nfishing.title = CAF\xC9\n");
    assert_int_equal(studio_problem_count(test), 1);
    assert_true(studio_shows(test, "not UTF-8"));
    Error error;
    assert_false(item_set(&test->studio->data,
                          &(Item){"cabinet", "data/words.ini", "english", .number = 0}, "ski.title",
                          "SKI", &error));
    assert_done(recode_project(test->folder.text, "WINDOWS-1252", &error), error);
    assert_int_equal(studio_problem_count(test), 0);
    assert_string_equal(words_say(test->studio->pack.words, "fishing.title"), "CAFÉ");
    assert_contains(studio_file(test, "cabinet/data/words.ini.bak"), "CAF\xC9");
}

static void a_project_that_is_unplugged_is_saved_when_it_is_back(void **state)
{
    StudioTest *test = *state;
    const FilePath away = test_scratch("away");
    studio_save_file(test, RULES, "[tuning]\nturn_rate = 100\n");
    studio_go(test->studio, PAGE_FILES, &(Place){file_path(RULES), 0, ""});
    studio_await_reload(test);
    studio_click(test, "Form");
    assert_int_equal(rename(test->folder.text, away.text), 0);
    test->ui->now += SECONDS(1);
    studio_fill(test, "Shots per credit", "133");
    assert_true(studio_shows(test, "moved or unplugged"));
    assert_false(file_exists(test->folder.text));
    assert_int_equal(rename(away.text, test->folder.text), 0);
    test->ui->now += SECONDS(3);
    studio_send(test, (UiEvent){0});
    assert_string_equal(studio_file(test, RULES),
                        "[tuning]\nturn_rate = 100\nshots_per_credit = 133\n");
}

static void over_a_pack_of_the_first_release_only_what_its_rules_have_is_offered(void **state)
{
    StudioTest *test = *state;
    studio_save_file(test, PROJECT_FILE,
                     "[project]\nbase = " OLD_FILES "/blocks.pack\nbase_keys = " OLD_FILES
                     "/keys\n");
    studio_test_restart(test);
    assert_int_equal(studio_problem_count(test), 0);
    studio_click(test, "Files");
    assert_true(studio_shows(test, "Shots per credit"));
    assert_false(studio_shows(test, "Bounces"));
    studio_click(test, "Waves");
    studio_click(test, "Bonus rounds");
    assert_false(studio_shows(test, "Add a round"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_programs_save_is_undone_though_no_page_has_shown_the_file),
        cmocka_unit_test(a_click_on_a_mistake_goes_to_its_line_while_the_last_good_version_plays),
        cmocka_unit_test(a_line_that_is_open_does_not_overwrite_what_another_program_saves),
        cmocka_unit_test(a_form_leaves_a_file_alone_that_it_cannot_read),
        cmocka_unit_test(a_picture_that_another_program_has_changed_can_be_given_again),
        cmocka_unit_test(of_two_saves_at_once_both_are_kept),
        cmocka_unit_test(what_cannot_be_saved_is_told_kept_and_saved_at_the_next_start),
        cmocka_unit_test(every_key_of_every_game_has_a_form_and_showing_it_changes_nothing),
        cmocka_unit_test(frames_are_deleted_together_and_come_back),
        cmocka_unit_test(a_project_in_another_encoding_is_named_and_can_be_converted),
        cmocka_unit_test(a_project_that_is_unplugged_is_saved_when_it_is_back),
        cmocka_unit_test(over_a_pack_of_the_first_release_only_what_its_rules_have_is_offered),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
