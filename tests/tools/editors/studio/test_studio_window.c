/* reefcade-studio as the Debian package has it, on a laptop's screen, worked with a real mouse and
 * keyboard by someone who has no checkout. */
#include <glob.h>
#include <signal.h>

#include "app/games/fishing/schema.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/clock.h"
#include "common/gfx/image.h"
#include "tests/support/xvfb.h"
#include "tests/tools/editors/studio/desktop.h"

#define XDOTOOL(...) process_expect(0, WORDS("xdotool", __VA_ARGS__))

/* Of the artist's fish; of the banner of a check that has passed; and of the playhead. */
enum { FISH_COLOUR = 0x00FF00, PASSED_COLOUR = 0x5FD38D, PLAYHEAD_COLOUR = 0xFFE15A };

/* Of the ski race's first gift box. */
enum { GIFT_COLOUR = 0xFF425E };

enum { WAIT_LIMIT = 1200 };

static FilePath installed(const char *name)
{
    return file_path("%s/usr/bin/%s", test_scratch("root").text, name);
}

static int install(void **state)
{
    static Process server;
    FilePath package =
        file_path("%s", process_expect(0, WORDS((SOURCE_DIR "/tools/package"), "--from", BUILD_DIR,
                                                "-o", test_scratch("packages").text, "cabinet"))
                            ->out);
    package.text[strcspn(package.text, "\n")] = '\0';
    process_expect(0, WORDS("dpkg-deb", "--extract", package.text, test_scratch("root").text));
    test_save("home/.profile", "");
    setenv("HOME", test_scratch("home").text, 1);
    /* With no user, no stick of this machine is looked for. */
    unsetenv("USER");
    unsetenv("XDG_STATE_HOME");
    server = xvfb_start(1366, 768);
    *state = &server;
    return 0;
}

static int stop_server(void **state)
{
    xvfb_stop(*state);
    return 0;
}

static unsigned long await_window(const char *title)
{
    return strtoul(
        process_expect(0, WORDS("timeout", "60", "xdotool", "search", "--sync", "--name", title))
            ->out,
        NULL, 10);
}

static void wait_a_moment(unsigned *tries, const char *awaited)
{
    if (++*tries > WAIT_LIMIT) {
        fail_test("it never came: %s", awaited);
    }
    clock_sleep_until(clock_now() + MILLISECONDS(50));
}

static Vec2 await_colour(Vec2 from, Vec2 to, unsigned rgb, unsigned least)
{
    Vec2 middle;
    for (unsigned tries = 0; desktop_find_colour(from, to, rgb, &middle) < least;) {
        wait_a_moment(&tries, "a colour");
    }
    return middle;
}

static void await_file(const char *pattern)
{
    glob_t found;
    for (unsigned tries = 0; glob(test_scratch(pattern).text, 0, NULL, &found) != 0;) {
        wait_a_moment(&tries, pattern);
    }
    globfree(&found);
}

/* It shows on the stage of the page Creatures, and then shows somewhere else. */
static void expect_swimming(void)
{
    const Vec2 from = {240, 170};
    const Vec2 to = {1020, 460};
    const Vec2 first = await_colour(from, to, FISH_COLOUR, 300);
    for (unsigned tries = 0;
         vec2_length(vec2_subtract(await_colour(from, to, FISH_COLOUR, 300), first)) < 20;) {
        wait_a_moment(&tries, "a fish that moves");
    }
}

static FilePath save_frame(const char *name, int32_t height)
{
    Error error;
    const FilePath path = test_save(name, "");
    Image image = image_new(130, height);
    for (int32_t i = 0; i < 130 * height; i++) {
        memcpy(image.rgba + 4 * (size_t)i, "\0\xFF\0\xFF", 4);
    }
    assert_done(image_save_png(&image, path.text, &error), error);
    image_free(&image);
    return path;
}

static void a_first_fish_swims_after_three_actions_and_outlasts_a_crash(void **state)
{
    (void)state;
    const FilePath frames[] = {save_frame("my art/leaf fish_1.png", 60),
                               save_frame("my art/leaf fish_2.png", 56)};
    /* Start it, take the new project that it offers, and drop the frames. */
    Process studio = process_start(WORDS(installed("reefcade-studio").text), NULL);
    await_window("^Reefcade studio");
    XDOTOOL("mousemove", "540", "343", "click", "1");
    const unsigned long window = await_window("^my-sea - Reefcade studio");
    assert_int_equal(
        desktop_find_colour((Vec2){240, 170}, (Vec2){1020, 460}, FISH_COLOUR, &(Vec2){0}), 0);
    desktop_drop(window, WORDS(frames[0].text, frames[1].text));
    expect_swimming();
    process_stop(&studio, SIGKILL);

    studio = process_start(
        WORDS(installed("reefcade-studio").text, test_scratch("home/my-sea").text), NULL);
    await_window("^my-sea - Reefcade studio");
    XDOTOOL("mousemove", "103", "20", "click", "1");
    expect_swimming();
    XDOTOOL("key", "ctrl+q");
    assert_int_equal(process_wait(&studio)->status, 0);
}

static void a_wave_is_drawn_and_shipped_and_the_cabinet_plays_it(void **state)
{
    (void)state;
    const FilePath project = test_scratch("home/tide");
    const FilePath stick = test_scratch("stick");
    test_save("stick/.mounted", "");
    process_expect(0, WORDS(installed("reefcade-pack").text, "new", project.text));
    Process studio = process_start(WORDS(installed("reefcade-studio").text, project.text), NULL);
    await_window("^tide - Reefcade studio");
    XDOTOOL("mousemove", "183", "20", "click", "1");
    await_colour((Vec2){0, 560}, (Vec2){1030, 740}, PLAYHEAD_COLOUR, 100);
    XDOTOOL("mousemove", "200", "400", "mousedown", "1");
    const char *const points[][2] = {
        {"350", "250"}, {"500", "220"}, {"650", "300"}, {"850", "420"}};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        XDOTOOL("mousemove", points[i][0], points[i][1]);
        /* The line has got that far before the hand goes on. */
        const Vec2 at = {strtof(points[i][0], NULL), strtof(points[i][1], NULL)};
        await_colour(vec2_subtract(at, (Vec2){8, 8}), vec2_add(at, (Vec2){8, 8}), PLAYHEAD_COLOUR,
                     6);
    }
    XDOTOOL("mouseup", "1");
    await_file("home/tide/fishing/paths/waves.path");

    XDOTOOL("key", "ctrl+shift+1");
    await_colour((Vec2){10, 120}, (Vec2){320, 200}, PASSED_COLOUR, 40);
    XDOTOOL("mousemove", "1200", "156", "click", "1");
    await_file("home/reefcade-keys/publisher.pub");
    XDOTOOL("mousemove", "1326", "256", "click", "1", "type", stick.text);
    XDOTOOL("key", "Return", "Return");
    XDOTOOL("mousemove", "1170", "318", "click", "1");
    await_file("stick/publisher-*.pub");
    assert_int_equal(process_stop(&studio, SIGTERM)->status, 0);

    Error error;
    const FilePath pack = test_scratch("stick/tide.pack");
    const FilePath keys = test_scratch("home/reefcade-keys");
    Assets *assets = pack_load_group(pack.text, keys.text, "fishing", &error);
    FishingRules *rules = memory_new(1, sizeof *rules);
    assert_done(assets && fishing_rules_load(rules, assets, &error), error);
    assert_int_equal(rules->fish_wave_count, 2);
    assert_string_equal(rules->paths.paths[rules->fish_waves[1].path - rules->baked].name,
                        "drawn-1");
    fishing_rules_free(rules);
    free(rules);
    assets_free(assets);
    assert_contains(
        process_expect(0, WORDS(installed("reefcade").text, "--headless", "--pack", pack.text,
                                "--keys", keys.text, "--bots", "2", "--seconds", "20", "--data-dir",
                                test_scratch("data").text))
            ->err,
        "ready");
}

/* Of the books of the cabinet that the studio has started. */
static long points_won(const char *data)
{
    const char *figure = strstr(process_expect(0, WORDS(installed("reefcade-books").text,
                                                        "accounts", "--json", "--data-dir", data))
                                    ->out,
                                "\"points_won\":");
    assert_non_null(figure);
    return strtol(strchr(figure, ':') + 1, NULL, 10);
}

static void a_level_of_bubbles_is_painted_and_won_in_the_cabinet(void **state)
{
    (void)state;
    const FilePath project = test_scratch("home/moon");
    const Vec2 verdict[] = {{1050, 230}, {1350, 300}};
    process_expect(0, WORDS(installed("reefcade-pack").text, "new", project.text));
    setenv("XDG_STATE_HOME", test_scratch("moon-state").text, 1);
    Process studio = process_start(WORDS(installed("reefcade-studio").text, project.text), NULL);
    unsetenv("XDG_STATE_HOME");
    await_window("^moon - Reefcade studio");
    XDOTOOL("mousemove", "330", "20", "click", "1");
    await_colour(verdict[0], verdict[1], PASSED_COLOUR, 40);

    /* Add a level, rub out its row, and paint two bubbles that the first shot pops. */
    XDOTOOL("mousemove", "60", "60", "click", "1");
    await_file("home/moon/bubbles/data/levels/101-new.json");
    XDOTOOL("mousemove", "271", "125", "mousedown", "3", "mousemove", "572", "125", "mouseup", "3");
    XDOTOOL("key", "5", "mousemove", "400", "125", "click", "1", "mousemove", "443", "125", "click",
            "1");
    /* With a limit of 999 shots, its bonus is far more than any other level pays. */
    XDOTOOL("mousemove", "1248", "205", "click", "1", "mousemove", "1248", "233", "click", "1",
            "type", "999");
    XDOTOOL("key", "Return", "F5");

    await_window("^Reefcade$");
    await_file("moon-state/*/studio/*/cabinet/books.db");
    glob_t data;
    assert_int_equal(glob(test_scratch("moon-state/*/studio/*/cabinet").text, 0, NULL, &data), 0);
    XDOTOOL("mousemove", "680", "400");
    for (unsigned tries = 0; points_won(data.gl_pathv[0]) < 2500;) {
        XDOTOOL("key", "--delay", "120", "c", "space");
        assert_true(++tries < 100);
    }
    globfree(&data);
    assert_contains(
        process_expect(
            0, WORDS("cat", file_path("%s/bubbles/data/levels/101-new.json", project.text).text))
            ->out,
        "\". . . P P . . .\"");
    assert_int_equal(process_stop(&studio, SIGTERM)->status, 0);
}

static void a_ski_level_is_laid_out_and_skied_in_the_cabinet(void **state)
{
    (void)state;
    const FilePath project = test_scratch("home/alps");
    process_expect(0, WORDS(installed("reefcade-pack").text, "new", project.text));
    /* So that the points tell how many gifts were opened. */
    test_save("home/alps/ski/data/levels.ini", "[rules]\npoints_per_gift = 1000\n");
    setenv("XDG_STATE_HOME", test_scratch("alps-state").text, 1);
    Process studio = process_start(WORDS(installed("reefcade-studio").text, project.text), NULL);
    unsetenv("XDG_STATE_HOME");
    await_window("^alps - Reefcade studio");
    XDOTOOL("mousemove", "394", "20", "click", "1");
    await_colour((Vec2){1140, 100}, (Vec2){1350, 240}, PASSED_COLOUR, 40);

    /* Add a level, and fill the first column's left lane with gifts. */
    XDOTOOL("mousemove", "55", "60", "click", "1");
    await_file("home/alps/ski/courses/my-slope.course");
    XDOTOOL("key", "5", "mousemove", "270", "675", "mousedown", "1");
    await_colour((Vec2){250, 660}, (Vec2){295, 690}, GIFT_COLOUR, 20);
    XDOTOOL("mousemove", "270", "105", "mouseup", "1", "key", "F5");

    await_window("^Reefcade$");
    process_await_log(&studio, "ready: ski", 1);
    glob_t data;
    assert_int_equal(glob(test_scratch("alps-state/*/studio/*/cabinet").text, 0, NULL, &data), 0);
    XDOTOOL("mousemove", "680", "400");
    for (unsigned tries = 0; points_won(data.gl_pathv[0]) == 0;) {
        XDOTOOL("key", "--delay", "120", "c", "space");
        assert_true(++tries < 200);
    }
    /* Nobody steers, so no other course would give as many before the last fall. */
    for (unsigned tries = 0; points_won(data.gl_pathv[0]) < 16000;) {
        wait_a_moment(&tries, "the points of sixteen gifts");
    }
    globfree(&data);
    assert_contains(
        process_expect(0,
                       WORDS("cat", file_path("%s/ski/courses/my-slope.course", project.text).text))
            ->out,
        "left  GGGGGGGG GGGGGGGG ........");
    assert_int_equal(process_stop(&studio, SIGTERM)->status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_fish_swims_after_three_actions_and_outlasts_a_crash),
        cmocka_unit_test(a_wave_is_drawn_and_shipped_and_the_cabinet_plays_it),
        cmocka_unit_test(a_level_of_bubbles_is_painted_and_won_in_the_cabinet),
        cmocka_unit_test(a_ski_level_is_laid_out_and_skied_in_the_cabinet),
    };
    return cmocka_run_group_tests(tests, install, stop_server);
}
