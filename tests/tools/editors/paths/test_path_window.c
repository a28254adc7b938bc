/* reefcade-paths on an X server, worked with a real mouse and keyboard; and its plot. */
#include <glob.h>
#include <signal.h>

#include "common/base/clock.h"
#include "common/gfx/image.h"
#include "paths/lib/read.h"
#include "tests/support/xvfb.h"

#define XDOTOOL(...) process_expect(0, WORDS("xdotool", __VA_ARGS__))

static void await_title(const char *pattern)
{
    process_expect(0, WORDS("timeout", "60", "xdotool", "search", "--sync", "--name", pattern));
}

static Process open_editor(const char *file)
{
    const FilePath state = file_path("XDG_STATE_HOME=%s", test_scratch("state").text);
    const Process editor =
        process_start(WORDS(PROGRAM("reefcade-paths"), "edit", file), WORDS(state.text));
    await_title("^mine.path - Reefcade");
    return editor;
}

static void drag(const char *x, const char *y, const char *to_x, const char *to_y)
{
    XDOTOOL("mousemove", x, y, "mousedown", "1", "mousemove", to_x, to_y, "mouseup", "1");
}

/* The caller frees its nodes. */
static Path save_and_read(const char *file)
{
    await_title("^\\*mine.path");
    XDOTOOL("key", "ctrl+s");
    await_title("^mine.path");
    Buffer content = test_read(file);
    PathSet set = {0};
    Error error;
    assert_done(path_set_read(&set, file, buffer_bytes(&content), &error), error);
    assert_int_equal(set.count, 1);
    const Path path = set.paths[0];
    free(set.paths);
    buffer_free(&content);
    return path;
}

static void await_recovery_copy(void)
{
    glob_t found;
    for (int tries = 0;
         glob(test_scratch("state/reefcade-editors/path/*/unsaved").text, 0, NULL, &found) != 0;
         tries++) {
        assert_true(tries < 3000);
        clock_sleep_until(clock_now() + MILLISECONDS(20));
    }
    globfree(&found);
}

static void a_path_is_drawn_dragged_undone_saved_reopened_and_recovered(void **state)
{
    (void)state;
    Process server = xvfb_start(1280, 720);
    const FilePath file = test_scratch("mine.path");
    Process editor = open_editor(file.text);
    XDOTOOL("mousemove", "300", "400", "click", "1");
    drag("600", "300", "700", "300");
    XDOTOOL("mousemove", "900", "400", "click", "1", "key", "Return");
    drag("600", "300", "600", "350");
    drag("900", "400", "800", "200");
    XDOTOOL("key", "ctrl+z");
    Path drawn = save_and_read(file.text);
    assert_int_equal(drawn.node_count, 3);
    const PathNode *nodes = drawn.nodes;
    const float a_point = (nodes[2].at.x - nodes[0].at.x) / 600;
    assert_near(nodes[2].at.y, nodes[0].at.y, 0);
    assert_near(nodes[1].at.x, nodes[0].at.x + 300 * a_point, 2);
    assert_near(nodes[1].at.y, nodes[0].at.y - 50 * a_point, 2);
    assert_near(nodes[1].out.x, nodes[1].at.x + 100 * a_point, 2);
    assert_int_equal(nodes[1].joint, JOINT_SYMMETRIC);
    XDOTOOL("key", "ctrl+q");
    assert_int_equal(process_wait(&editor)->status, 0);

    editor = open_editor(file.text);
    XDOTOOL("mousemove", "900", "400", "click", "1", "key", "shift+Down");
    await_recovery_copy();
    process_stop(&editor, SIGKILL);

    editor = open_editor(file.text);
    XDOTOOL("key", "Return");
    await_title("^\\*mine.path");
    XDOTOOL("mousemove", "1150", "84", "click", "1", "type", "sweep 2\n");
    Path recovered = save_and_read(file.text);
    assert_string_equal(recovered.name, "sweep 2");
    assert_near(recovered.nodes[2].at.y, nodes[2].at.y + 20, 0);
    assert_near(recovered.nodes[1].at.y, nodes[1].at.y, 0);
    assert_int_equal(process_stop(&editor, SIGTERM)->status, 0);
    free(drawn.nodes);
    free(recovered.nodes);
    xvfb_stop(&server);
}

static void a_plot_is_hot_where_the_path_runs(void **state)
{
    (void)state;
    const FilePath file =
        test_save("left.path", "path left\nseconds 9\nnode 300 -99\nnode 300 1199\n");
    const FilePath picture = test_scratch("plot.png");
    process_expect(0, WORDS(PROGRAM("reefcade-paths"), "plot", file.text, "-o", picture.text));
    Image image;
    Error error;
    assert_done(image_load_png(&image, picture.text, &error), error);
    const int32_t beside_path = image.width / 2 - 650 * image.height / 1720;
    assert_true(image_pixel(&image, beside_path + 15, image.height / 2)[0] > 200);
    assert_true(image_pixel(&image, image.width - beside_path, image.height / 2)[0] < 40);
    image_free(&image);
    process_expect(2, WORDS(PROGRAM("reefcade-paths"), "plot", file.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_drawn_dragged_undone_saved_reopened_and_recovered),
        cmocka_unit_test(a_plot_is_hot_where_the_path_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
