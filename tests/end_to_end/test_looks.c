/* A project's words, fonts and colours, in a cabinet that is running. */
#include <stdio.h>

#include "app/games/games.h"
#include "tests/app/cabinet/fixture.h"

#define LOOKS "own/cabinet/data/looks.ini"
#define SAID "own/cabinet/data/words.ini"

/* Long enough for the folder to be looked at twice. */
static void await_reload(CabinetFixture *fixture)
{
    fixture_run(fixture, 3 * TICKS_PER_SECOND);
}

static size_t count_magenta(const CabinetView *view)
{
    DrawList *list = draw_list_new(1 << 14);
    view->game.type->draw(view->game.game, list);
    size_t count = 0;
    for (uint32_t i = 0; i < draw_list_count(list); i++) {
        const Colour tint = draw_list_items(list)[i].tint;
        count += tint.red == 0xFF && tint.green == 0 && tint.blue == 0xFF;
    }
    draw_list_free(list);
    return count;
}

static void expect_followed(const GameType *type)
{
    const FilePath folder = test_scratch("own");
    test_save("own/project.ini", "version = 1\n");
    test_save(LOOKS, "");
    test_save(SAID, "");
    CabinetFixture *fixture = fixture_new(type->name, false);
    fixture->options.game = type;
    fixture->options.content = folder.text;
    fixture_open(fixture);
    fixture_boot(fixture);
    const CabinetView *view = cabinet_view(&fixture->cabinet);
    const Translations *words = view->words;
    const uint32_t games_started = fixture->cabinet.table.games_started;
    const Font *built_in = view->fonts->heavy;
    assert_int_equal(count_magenta(view), 0);

    Buffer font = test_read(SOME_FONT);
    assert_true(
        file_make_folders(test_scratch("own/cabinet/fonts").text, NULL) &&
        file_save(test_scratch("own/cabinet/fonts/own.ttf").text, buffer_bytes(&font), NULL));
    buffer_free(&font);
    test_save(LOOKS, "[fonts]\nheavy = fonts/own.ttf\n[colours]\ntext = #ff00ff\n");
    test_save(SAID, "[english]\ncabinet.name = POND\n");
    await_reload(fixture);
    assert_true(count_magenta(view) > 0);
    assert_ptr_not_equal(view->fonts->heavy, built_in);
    assert_string_equal(words_say(words, "cabinet.name"), "POND");

    /* A mistake leaves the last good words. */
    test_save(SAID, "[english]\ncabinet.name = {1}\n");
    await_reload(fixture);
    assert_string_equal(words_say(words, "cabinet.name"), "POND");

    assert_int_equal(remove(test_scratch(LOOKS).text) | remove(test_scratch(SAID).text), 0);
    await_reload(fixture);
    assert_int_equal(count_magenta(view), 0);
    assert_ptr_equal(view->fonts->heavy, built_in);
    assert_string_equal(words_say(words, "cabinet.name"), "REEFCADE");
    assert_int_equal(fixture->cabinet.table.games_started, games_started);
    fixture_free(fixture);
}

static void each_game_follows_the_files_without_starting_again(void **state)
{
    (void)state;
    for (size_t i = 0; i < games_count(); i++) {
        expect_followed(games_at(i));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_follows_the_files_without_starting_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
