/* Loose files that are saved in mid-game. The cabinet runs within this program on the virtual
 * clock, so a game stands still while a file is saved. The linker sends its log through this file.
 */
#include <stdio.h>

#include "app/games/games.h"
#include "tests/app/cabinet/fixture.h"
#include "tests/end_to_end/loose_files.h"

#define SCRIPT                                                                                     \
    "100 seat1 coin\n400 seat1 coin\n900 seat1 press fire\n1000 seat1 release fire\n1500 seat2 "   \
    "coin\n"

/* Since the last line that was awaited. */
static Buffer logged;

#define WRAP_LOG(name)                                                                             \
    void __wrap_##name(const char *format, ...) PRINTF_LIKE(1);                                    \
    void __wrap_##name(const char *format, ...)                                                    \
    {                                                                                              \
        char line[1024];                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(line, sizeof line, format, arguments);                                           \
        va_end(arguments);                                                                         \
        buffer_print(&logged, "%s\n", line);                                                       \
    }

WRAP_LOG(log_info)
WRAP_LOG(log_error)

/* The folder is looked at once a second, and a file is taken once it has stopped changing. */
static void await_log(CabinetFixture *fixture, const char *part)
{
    for (int ticks = 0; ticks < 5 * TICKS_PER_SECOND && !strstr(buffer_text(&logged), part);
         ticks++) {
        fixture_run(fixture, 1);
    }
    assert_contains(buffer_text(&logged), part);
    buffer_free(&logged);
}

/* Boots the game on the scratch folder of its name, and plays the script. */
static CabinetFixture *start_playing(const char *game)
{
    static FilePath script;
    static FilePath folder;
    script = test_save("script", SCRIPT);
    folder = test_scratch(game);
    test_save(file_path("%s/.keep", game).text, "");
    CabinetFixture *fixture = fixture_new(file_path("%s-data", game).text, false);
    fixture->options.game = games_find(game, NULL);
    fixture->options.script = script.text;
    fixture->options.content = folder.text;
    fixture_open(fixture);
    fixture_boot(fixture);
    fixture_run(fixture, 2 * TICKS_PER_SECOND);
    assert_true(cabinet_view(&fixture->cabinet)->game.is_played);
    buffer_free(&logged);
    return fixture;
}

/* Seat 1 is still in the game that its first coin bought, and no other credit has gone. */
static void finish_playing(CabinetFixture *fixture)
{
    fixture_run(fixture, TICKS_PER_SECOND);
    const CabinetView *view = cabinet_view(&fixture->cabinet);
    const Account *accounts = view->ledger->accounts;
    assert_int_equal(accounts[0].tallies[TALLY_COINS], 2);
    assert_int_equal(account_credits(&accounts[0]), 1);
    assert_int_equal(account_credits(&accounts[1]), 1);
    assert_true(view->game.is_played);
    assert_false(alarms_halt_play(view->alarms));
    fixture_free(fixture);
    buffer_free(&logged);
}

static void saves_are_followed_and_a_game_in_play_goes_on(void **state)
{
    (void)state;
    const FilePath lane = test_save("fishing/fishing/paths/lane.path", LANE("500"));
    CabinetFixture *fixture = start_playing("fishing");

    test_save("fishing/fishing/paths/lane.path", "path lane\nnode x 1\n");
    await_log(fixture, "fishing/fishing/paths/lane.path:2: 'x' is not a number");
    const FilePath rules =
        test_save("fishing/fishing/data/rules.ini", "[tuning]\nturn_rate = fast\n");
    await_log(fixture, "fishing/fishing/data/rules.ini:2");
    save_seabed("fishing/fishing.reef/seabed.png", 8);
    await_log(fixture, "seabed.png: the game cannot take it");
    save_seabed("fishing/fishing.reef/seabed.png", 1920);
    await_log(fixture, "reloaded ");
    test_save("fishing/fishing/paths/lane.path", LANE("600"));
    await_log(fixture, "reloaded ");
    assert_int_equal(remove(rules.text), 0);
    await_log(fixture, "every loose file is good again");
    assert_int_equal(remove(lane.text), 0);
    await_log(fixture, "reloaded ");
    finish_playing(fixture);
}

static void save_in_mid_game(const char *game, const char *name, const char *bad, const char *good)
{
    const FilePath file = file_path("%s/%s/%s", game, game, name);
    CabinetFixture *fixture = start_playing(game);
    test_save(file.text, bad);
    await_log(fixture, name);
    test_save(file.text, good);
    await_log(fixture, "every loose file is good again");
    finish_playing(fixture);
}

#define LEVEL(row)                                                                                 \
    "{\"version\": 1, \"title\": \"Two\", \"world\": 1, \"colours\": [\"red\"], "                  \
    "\"patience\": 5, \"goal\": \"clear\", \"rows\": [\"" row "\"]}"

static void a_level_saved_in_mid_game_costs_no_credit(void **state)
{
    (void)state;
    save_in_mid_game("bubbles", "data/levels/01-first-light.json", LEVEL("RR"), LEVEL("...RR..."));
    save_in_mid_game("ski", "courses/first-tracks.course", "version 1\nleft R\nright R\n",
                     "version 1\nleft G\nright .\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_are_followed_and_a_game_in_play_goes_on),
        cmocka_unit_test(a_level_saved_in_mid_game_costs_no_credit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
