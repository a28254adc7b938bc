/* The page Ship. Its tests share one project, and each goes on from the last. */
#include <unistd.h>

#include "crypto_board/protocol/permit_file.h"
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"

#define PACK PROGRAM("reefcade-pack")
#define KEYS "home/reefcade-keys"
#define SEND "Build and send the pack"

static int open_ship(void **state)
{
    test_save("home/stick/.empty", "");
    setenv("HOME", test_scratch("home").text, 1);
    setenv("XDG_STATE_HOME", test_scratch("state").text, 1);
    /* So that no stick of whoever runs the tests is found. */
    unsetenv("USER");
    studio_test_open(state);
    studio_click(*state, "Ship");
    return 0;
}

static void choose(StudioTest *test, const char *button, const char *path)
{
    studio_click(test, button);
    studio_type(test, path);
    studio_key(test, "Return");
}

/* The first Return only goes into it. */
static void choose_folder(StudioTest *test, const char *button, const char *path)
{
    choose(test, button, path);
    studio_click(test, "Open");
}

static void it_checks_unasked_and_a_click_goes_to_the_mistake(void **state)
{
    StudioTest *test = *state;
    studio_save_file(test, "notes.txt", "Ideas");
    studio_save_file(test, "remove.txt", "# Gone\nfishing/no-such-fish\n");
    /* A check that ends before the reload is hidden again by it. */
    studio_await_reload(test);
    studio_await_text(test, "It cannot be built yet");
    studio_click(test, "remove.txt, line 2");
    assert_int_equal(test->studio->page, PAGE_FILES);
    assert_string_equal(test->studio->place.file.text, "remove.txt");
    assert_int_equal(test->studio->place.line, 2);

    studio_save_file(test, "remove.txt", "# Nothing\n");
    studio_await_reload(test);
    studio_click(test, "Ship");
    studio_await_text(test, "It builds, with 1 warning");
    studio_click(test, "notes.txt");
    assert_string_equal(test->studio->place.file.text, "notes.txt");
    studio_click(test, "Ship");
}

static void bots_can_be_cancelled_and_tell_of_a_game_that_pays_more(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Let bots play");
    studio_await_text(test, "Bots play the project");
    studio_click(test, "Cancel");
    studio_await_text(test, "Let bots play");
    assert_false(studio_shows(test, "Tickets for a coin"));

    studio_save_file(test, "ski/data/levels.ini",
                     "[rules]\npoints_per_cell = 9\npoints_per_try = 960\n");
    studio_await_reload(test);
    const char *const choices[] = {"fishing", "ski",        "6 seats",
                                   "2 seats", "30 minutes", "10 minutes"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        studio_click(test, choices[i]);
    }
    studio_click(test, "Let bots play");
    studio_await_text(test, "more than the base");
    assert_true(studio_shows(test, "Seat 2"));
    assert_false(studio_shows(test, "has changed since"));

    unlink(file_path("%s/ski/data/levels.ini", test->folder.text).text);
    studio_await_reload(test);
    assert_true(studio_shows(test, "has changed since these figures"));
}

static void keys_are_made_outside_and_a_labelled_pack_goes_to_the_stick(void **state)
{
    StudioTest *test = *state;
    choose_folder(test, "Choose the folder of your keys", test->folder.text);
    assert_true(studio_shows(test, "Keep keys outside the project"));
    studio_click(test, "OK");
    studio_click(test, "Make my keys there");
    const FilePath keys = test_scratch(KEYS);
    choose_folder(test, "Choose the stick, or any folder", test->folder.text);
    assert_true(studio_shows(test, "That is within the project"));
    studio_click(test, "OK");
    choose_folder(test, "Choose the stick, or any folder", test_scratch("home/stick").text);

    studio_fill(test, "Label", "Koi; 1.0");
    studio_click(test, SEND);
    studio_await_text(test, "The pack is on the stick");
    assert_true(studio_shows(test, "Install project-1.pack"));
    assert_contains(studio_file(test, "project.ini"), "the pack's name");
    const FilePath pack = test_scratch("home/stick/project-1.pack");
    const Outcome *list = process_expect(0, WORDS(PACK, "list", pack.text, "--keys", keys.text));
    assert_contains(list->out, "Koi; 1.0");
    assert_contains(list->out, "fish/tang/swim");

    studio_key(test, "Ctrl+Z");
    studio_await_text(test, "has changed since it was sent");
    assert_contains(studio_file(test, "project.ini"), "label = My sea");
}

static void a_request_gets_its_permit_only_when_the_artist_agrees(void **state)
{
    StudioTest *test = *state;
    Secret *seed = secret_random();
    const PermitRequest request = {key_public(seed), .cabinet = {{7}}};
    guarded_free(seed);
    const FilePath asked = test_scratch("home/stick/pier.request");
    const FilePath answer = test_scratch("home/stick/pier.permit");
    Error error;
    assert_done(permit_request_save(&request, asked.text, &error), error);
    choose(test, "Answer a request for a permit", "pier.request");
    assert_true(studio_shows(test, "Cabinet 0700000000000000"));
    studio_click(test, "Do not");
    assert_false(file_exists(answer.text));

    choose(test, "Answer a request for a permit", "pier.request");
    studio_click(test, "Give the permit");
    PermitFile file;
    assert_done(permit_file_load(&file, answer.text, &error), error);
    assert_true(file.has_provision);
    assert_true(key_equal(&file.permit.cabinet, &request.cabinet));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_checks_unasked_and_a_click_goes_to_the_mistake),
        cmocka_unit_test(bots_can_be_cancelled_and_tell_of_a_game_that_pays_more),
        cmocka_unit_test(keys_are_made_outside_and_a_labelled_pack_goes_to_the_stick),
        cmocka_unit_test(a_request_gets_its_permit_only_when_the_artist_agrees),
    };
    return cmocka_run_group_tests(tests, open_ship, studio_test_close);
}
