/* A user who clicks, drags and types at random on every page. It is at its best under the
 * sanitizers. Set REEF_TEST_SEED for another user, who also goes on for longer. */
#include "common/base/random.h"
#include "tests/tools/editors/studio/studio_fixture.h"

enum { DEEDS_A_PAGE = 12, SEEDED_DEEDS_A_PAGE = 80 };
enum { TOP_BAR = 40, MENU_BAR = 38, FILE_MENU_WIDTH = 48, SEND_COLUMN = 380 };

static const char *const TYPED[] = {"0",
                                    "-1",
                                    "2.5",
                                    "1e9",
                                    "nan",
                                    "",
                                    " ",
                                    "two words",
                                    "锦鲤",
                                    "[a] ; \"b\" = {9}",
                                    "a-name-that-is-far-too-long-for-anything"};
static const char *const KEYS_PRESSED[] = {"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Delete",
                                           "Tab",    "Space",  "Right",  "Escape"};

/* The top bar and the editors' File menu can start a cabinet, and Ship can reach a stick. */
static bool is_allowed(const StudioTest *test, Vec2 at)
{
    const Rect window = test->ui->window;
    const PageId page = test->studio->page;
    const bool is_editor = page == PAGE_PATHS || page == PAGE_EFFECTS;
    return rect_holds(window, at) && at.y > TOP_BAR &&
           !(is_editor && at.y < TOP_BAR + MENU_BAR && at.x < FILE_MENU_WIDTH) &&
           !(page == PAGE_SHIP && at.x > window.width - SEND_COLUMN);
}

/* Mostly on or beside some words, since widgets are there. */
static Vec2 pick_place(const StudioTest *test, Random *random)
{
    const Rect window = test->ui->window;
    Vec2 at;
    do {
        at.x = random_between(random, 0, window.width);
        at.y = random_between(random, 0, window.height);
        if (random_chance(random, 0.85F)) {
            at = rect_centre(test->shown[random_below(random, (uint32_t)test->shown_count)].place);
            at.x += random_chance(random, 0.3F) ? 120 : 0;
        }
    } while (!is_allowed(test, at));
    return at;
}

static void do_something(StudioTest *test, Random *random)
{
    const Vec2 at = pick_place(test, random);
    const uint32_t deed = random_below(random, 10);
    if (deed < 6) {
        studio_click_at(test, at);
    } else if (deed < 8) {
        studio_drag(test, at, pick_place(test, random));
    } else if (deed < 9) {
        test->ui->pointer = at;
        studio_send(test, (UiEvent){UI_WHEEL, .wheel = {0, random_between(random, -6, 4)}});
    } else {
        studio_key(test, KEYS_PRESSED[random_below(random, COUNT_OF(KEYS_PRESSED))]);
    }
    /* A dialogue may lead out of the project's folder, so it is left at once. */
    if (test->ui->blocked || studio_shows(test, "Cancel")) {
        studio_key(test, "Escape");
        studio_key(test, "Escape");
    } else if (test->ui->typing.id && random_chance(random, 0.7F)) {
        studio_key(test, "Ctrl+A");
        studio_type(test, TYPED[random_below(random, COUNT_OF(TYPED))]);
        studio_key(test, "Return");
    }
}

static void undo_all(StudioTest *test)
{
    studio_click(test, "Play");
    while (test->studio->workspace.documents.history.done > 0) {
        studio_key(test, "Ctrl+Z");
    }
}

static void whatever_is_done_is_saved_and_can_be_undone(void **state)
{
    static const char *const WATCHED[] = {"fishing/data/species.ini", "fishing/data/waves.ini",
                                          "fishing/data/scenes.ini", "cabinet/data/words.ini"};
    StudioTest *test = *state;
    const char *seed = getenv("REEF_TEST_SEED");
    char *before[COUNT_OF(WATCHED)];
    for (size_t i = 0; i < COUNT_OF(WATCHED); i++) {
        before[i] = memory_copy_string(studio_file(test, WATCHED[i]));
    }
    for (PageId page = 0; page < PAGE_COUNT; page++) {
        Random random = random_seeded(seed ? strtoull(seed, NULL, 10) : 1, page);
        for (unsigned deed = 0; deed < (seed ? SEEDED_DEEDS_A_PAGE : DEEDS_A_PAGE); deed++) {
            studio_go(test->studio, page, NULL);
            studio_send(test, (UiEvent){0});
            do_something(test, &random);
            assert_false(workspace_is_unsaved(&test->studio->workspace));
            /* So that each run sees the same things in the same places. */
            studio_await_reload(test);
        }
        studio_key(test, "Escape");
        undo_all(test);
    }
    assert_int_equal(test->shell.cabinet.process, 0);
    for (size_t i = 0; i < COUNT_OF(WATCHED); i++) {
        assert_string_equal(studio_file(test, WATCHED[i]), before[i]);
        free(before[i]);
    }
}

/* The page Ship must find no keys and no stick of whoever runs the tests. */
static int open_apart(void **state)
{
    setenv("HOME", test_scratch("home").text, 1);
    setenv("XDG_STATE_HOME", test_scratch("state").text, 1);
    unsetenv("USER");
    return studio_test_open(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_done_is_saved_and_can_be_undone)};
    return cmocka_run_group_tests(tests, open_apart, studio_test_close);
}
