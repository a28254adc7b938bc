/* The page Words and looks. The tests share one project, and each starts from the page's first tab.
 */
#include "app/games/games.h"
#include "app/theme/player_words.h"
#include "common/gfx/image.h"
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"
#include "tools/editors/studio/word_lists.h"

#define SAID "cabinet/data/words.ini"
#define LOOKS "cabinet/data/looks.ini"

static void type_over(StudioTest *test, const char *shown, const char *text)
{
    studio_click(test, shown);
    studio_key(test, "Ctrl+A");
    studio_key(test, "Backspace");
    studio_type(test, text);
    studio_key(test, "Return");
}

static void search(StudioTest *test, const char *text)
{
    studio_key(test, "Ctrl+F");
    studio_key(test, "Backspace");
    studio_type(test, text);
    studio_key(test, "Return");
}

/* The text of the field beside that key, where the same words may show elsewhere too. */
static void fill_word(StudioTest *test, const char *key, Language language, const char *text)
{
    const Rect heading =
        studio_find(test, language == LANGUAGE_ENGLISH ? "In English" : "In Chinese");
    studio_click_at(test, (Vec2){heading.x + 20, rect_centre(studio_find(test, key)).y});
    studio_key(test, "Ctrl+A");
    studio_key(test, "Backspace");
    studio_type(test, text);
    studio_key(test, "Return");
}

static const char *said(StudioTest *test, const char *key)
{
    studio_await_reload(test);
    return words_or(test->studio->pack.words, "", "%s", key);
}

static size_t problem_count(StudioTest *test)
{
    studio_await_reload(test);
    return live_pack_problems(&test->studio->pack, &(const Problem *){NULL});
}

static StudioTest *turn_to(void **state, const char *tab)
{
    StudioTest *test = *state;
    studio_click(test, "Words and looks");
    studio_click(test, tab);
    studio_click(test, "English");
    return test;
}

static void every_word_of_the_players_is_listed_once_and_may_be_changed(void **state)
{
    LivePack *pack = &((StudioTest *)*state)->studio->pack;
    WordList lists[] = {{.game = games_at(0), games_at(0)->name},
                        {.game = games_at(1), games_at(1)->name},
                        {.game = games_at(2), games_at(2)->name},
                        {.prefix = NULL},
                        {.prefix = "cabinet"},
                        {.prefix = "fault"}};
    WordLayer listed = {0};
    for (WordList *list = lists; list < lists + COUNT_OF(lists); list++) {
        word_list_follow(list, pack);
        for (const ListedWord *word = list->words; word < list->words + list->count; word++) {
            Error error;
            assert_done(player_words_check(pack->words, word->key, word->built_in[0], NULL, &error),
                        error);
            assert_null(word_layer_find(&listed, LANGUAGE_ENGLISH, word->key));
            word_layer_add(&listed, LANGUAGE_ENGLISH, word->key, "");
        }
        word_list_free(list);
    }
    for (size_t i = 0; i < pack->words->counts[LANGUAGE_CHINESE]; i++) {
        const Translation *entry = &pack->words->entries[LANGUAGE_CHINESE][i];
        const Fault fault = word_fault(entry->key);
        if (player_words_include(entry) &&
            !word_layer_find(&listed, LANGUAGE_ENGLISH, entry->key) &&
            (fault == FAULT_COUNT || FAULTS[fault].reach <= FAULT_BANNER)) {
            fail_test("%s is not listed", entry->key);
        }
    }
    word_layer_free(&listed);
}

static void a_word_is_found_changed_seen_in_its_game_and_undone(void **state)
{
    StudioTest *test = turn_to(state, "Words");
    char *before = memory_copy_string(studio_file(test, SAID));
    search(test, " Panda ");
    fill_word(test, "level.panda", LANGUAGE_ENGLISH, "  \"Bear\"; no. #2 ");
    assert_string_equal(said(test, "bubbles.level.panda"), "\"Bear\"; no. #2");
    assert_string_equal(test->studio->game.setup.type->name, "bubbles");
    fill_word(test, "level.panda", LANGUAGE_CHINESE, "大熊");
    assert_int_equal(test->studio->pack.words->language, LANGUAGE_CHINESE);
    assert_string_equal(said(test, "bubbles.level.panda"), "大熊");

    search(test, "");
    studio_click(test, "Only yours");
    assert_true(studio_shows(test, "MY SEA") && !studio_shows(test, "about"));
    studio_click(test, "Only yours");
    studio_key(test, "Ctrl+Z");
    studio_key(test, "Ctrl+Z");
    assert_string_equal(studio_file(test, SAID), before);
    free(before);
}

static void an_empty_word_is_the_usual_one_and_a_space_hides_it(void **state)
{
    StudioTest *test = turn_to(state, "Words");
    search(test, "fishing.game_over");
    fill_word(test, "game_over", LANGUAGE_ENGLISH, " ");
    assert_string_equal(said(test, "fishing.game_over"), " ");
    fill_word(test, "game_over", LANGUAGE_ENGLISH, "");
    assert_null(strstr(studio_file(test, SAID), "game_over"));
    fill_word(test, "game_over", LANGUAGE_ENGLISH, "THE END");
    studio_click(test, "Back to: GAME OVER");
    assert_null(strstr(studio_file(test, SAID), "game_over"));
}

static void a_wrong_word_is_kept_and_told_and_the_game_keeps_the_last_good_one(void **state)
{
    StudioTest *test = turn_to(state, "Words");
    search(test, "fishing.continue");
    fill_word(test, "continue", LANGUAGE_ENGLISH, "AGAIN?");
    assert_true(studio_shows(test, "it needs the mark {1}"));
    assert_contains(studio_file(test, SAID), "AGAIN?");
    assert_string_equal(said(test, "fishing.continue"), "CONTINUE? {1}");
    fill_word(test, "continue", LANGUAGE_ENGLISH, "\U0001F41F {1}");
    assert_true(studio_shows(test, "no font has the character U+1F41F"));
    fill_word(test, "continue", LANGUAGE_ENGLISH, "AGAIN? {1}");
    assert_int_equal(problem_count(test), 0);
}

static void a_creature_of_the_project_has_a_word_and_a_fault_shows_its_own(void **state)
{
    StudioTest *test = turn_to(state, "Words");
    search(test, "species.tang");
    fill_word(test, "species.tang", LANGUAGE_CHINESE, "倒吊");
    assert_string_equal(said(test, "fishing.species.tang"), "倒吊");

    /* Each is drawn as the cabinet would, whether it halts play, is a seat's, or is a banner. */
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const Phrase key = words_key("%s.title", FAULTS[fault].code);
        search(test, words_key("fault.%s", key.text).text);
        const bool is_players =
            FAULTS[fault].reach != FAULT_IN_MENU && FAULTS[fault].reach != FAULT_RECORD;
        assert_int_equal(studio_shows(test, "There is no such word"), !is_players);
        if (is_players) {
            studio_click(test, key.text);
            assert_true(studio_shows(test, "A fault"));
        }
    }
}

static void a_dropped_font_is_used_warns_of_what_it_lacks_and_is_removed_whole(void **state)
{
    StudioTest *test = turn_to(state, "Title and fonts");
    const Theme *theme = &test->studio->pack.theme;
    Buffer font = test_read(LATIN_FONT);
    const FilePath path = test_save("art/My Brush.OTF", "");
    assert_true(file_save(path.text, buffer_bytes(&font), NULL));
    studio_click(test, "Label font");
    studio_drop(test, WORDS(path.text));
    assert_int_equal(problem_count(test), 0);
    assert_ptr_not_equal(theme->fonts.label, theme->built_in_fonts->label);
    assert_ptr_equal(theme->fonts.heavy, theme->built_in_fonts->heavy);
    assert_true(studio_shows(test, "Your label font has no '我'"));

    assert_true(file_save(path.text, (Bytes){font.data, font.size / 2}, NULL));
    buffer_free(&font);
    studio_drop(test, WORDS(path.text));
    assert_contains(test->studio->refusal.text, "My Brush.OTF: the font is cut short");
    studio_click(test, "OK");
    studio_click(test, "Remove");
    assert_int_equal(problem_count(test), 0);
    assert_ptr_equal(theme->fonts.label, theme->built_in_fonts->label);
    assert_false(file_exists(file_path("%s/cabinet/fonts/My Brush.OTF", test->folder.text).text));
}

static FilePath save_picture(int32_t width, int32_t height)
{
    /* A number in its name makes it no frame of anything. */
    const FilePath path = test_save("art/sign 7.png", "");
    Image image = image_new(width, height);
    memset(image.rgba, 0xFF, 4 * (size_t)width * (size_t)height);
    assert_true(image_save_png(&image, path.text, NULL));
    image_free(&image);
    return path;
}

static void drop_picture(StudioTest *test, const char *card, int32_t width, int32_t height)
{
    studio_click(test, card);
    studio_drop(test, WORDS(save_picture(width, height).text));
    assert_string_equal(test->studio->refusal.text, "");
    assert_int_equal(problem_count(test), 0);
}

static void pick_game(StudioTest *test, const char *name)
{
    studio_click(test, test->studio->trial.type->name);
    studio_click(test, name);
}

static void pictures_become_the_logo_the_cover_and_a_title_for_each_language(void **state)
{
    StudioTest *test = turn_to(state, "Title and fonts");
    pick_game(test, "bubbles");
    drop_picture(test, "Logo", 300, 60);
    assert_int_equal(test->studio->pack.theme.looks.logo->width, 300);
    studio_click(test, "Remove");
    assert_null(strstr(studio_file(test, LOOKS), "logo"));
    assert_string_equal(studio_file(test, "cabinet/looks/logo.png"), "");

    drop_picture(test, "Cover", 200, 200);
    assert_int_equal(
        assets_sprite(studio_group(test->studio, CABINET_GROUP), "covers/bubbles")->height, 200);
    assert_true(studio_shows(test, "is another shape"));
    studio_click(test, "Remove");
    studio_await_text(test, "400 by 170");

    drop_picture(test, "Title picture", 1500, 100);
    assert_true(studio_shows(test, "1500 by 100 is too large"));
    studio_click(test, "Chinese");
    drop_picture(test, "Title picture", 320, 90);
    const Sprite *title = assets_sprite(studio_group(test->studio, "bubbles"), "looks/title");
    assert_int_equal(title->frames[LANGUAGE_ENGLISH].width, 1500);
    assert_int_equal(title->frames[LANGUAGE_CHINESE].width, 320);
    studio_click(test, "Remove");
    assert_int_equal(problem_count(test), 0);
    assert_string_equal(studio_file(test, "bubbles/data/looks.ini"), "");

    studio_drop(test, WORDS(test_save("art/notes.txt", "hello").text));
    assert_contains(test->studio->refusal.text, "one picture or one font");
    studio_click(test, "OK");
}

static void colours_and_sounds_of_any_game_are_found_and_changed(void **state)
{
    StudioTest *test = turn_to(state, "Colours");
    pick_game(test, "ski");
    search(test, "seat 3");
    type_over(test, "#10b838", "#010203");
    search(test, "glacier");
    studio_fill(test, "glacier light", "#ff0000");
    assert_int_equal(problem_count(test), 0);
    assert_int_equal(test->studio->pack.theme.looks.seats[2].blue, 3);
    assert_contains(studio_file(test, "ski/data/levels.ini"), "[level glacier]\nlight = #ff0000");

    studio_click(test, "Pictures and sounds");
    search(test, "ticket");
    studio_pick(test, "Ticket", "sounds/coin");
    studio_await_reload(test);
    const SharedLooks *looks = &test->studio->pack.theme.looks;
    assert_ptr_equal(looks->ticket_sound.sound, looks->coin_sound.sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_of_the_players_is_listed_once_and_may_be_changed),
        cmocka_unit_test(a_word_is_found_changed_seen_in_its_game_and_undone),
        cmocka_unit_test(an_empty_word_is_the_usual_one_and_a_space_hides_it),
        cmocka_unit_test(a_wrong_word_is_kept_and_told_and_the_game_keeps_the_last_good_one),
        cmocka_unit_test(a_creature_of_the_project_has_a_word_and_a_fault_shows_its_own),
        cmocka_unit_test(a_dropped_font_is_used_warns_of_what_it_lacks_and_is_removed_whole),
        cmocka_unit_test(pictures_become_the_logo_the_cover_and_a_title_for_each_language),
        cmocka_unit_test(colours_and_sounds_of_any_game_are_found_and_changed),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
