/* reefcade-particles on an X server, worked with a real mouse and keyboard. */
#include "particles/lib/effect.h"
#include "tests/support/xvfb.h"

#define XDOTOOL(...) process_expect(0, WORDS("xdotool", __VA_ARGS__))
#define CLICK(x, y) XDOTOOL("mousemove", #x, #y, "click", "1")
#define DRAG(x, y, to_x, to_y)                                                                     \
    XDOTOOL("mousemove", #x, #y, "mousedown", "1", "mousemove", #to_x, #to_y, "mouseup", "1")

#define TYPED "; Mine\r\n[emitter one]\r\nsprite = specks/glow\r\nRATE = 20.0 ; slow\r\n"

static void await_saved(bool saved)
{
    process_expect(0, WORDS("timeout", "60", "xdotool", "search", "--sync", "--name",
                            saved ? "^mine.fx - Reefcade" : "^\\*mine.fx"));
}

static Process open_editor(const char *file)
{
    const FilePath state = file_path("XDG_STATE_HOME=%s", test_scratch("state").text);
    const Process editor =
        process_start(WORDS(PROGRAM("reefcade-particles"), "edit", file), WORDS(state.text));
    await_saved(true);
    return editor;
}

/* Gives what it saved, and the effect in that. */
static Buffer save_and_quit(Process *editor, const char *file, Effect *effect)
{
    await_saved(false);
    XDOTOOL("key", "ctrl+s", "ctrl+q");
    assert_int_equal(process_wait(editor)->status, 0);
    Buffer content = test_read(file);
    Error error;
    assert_done(effect_read(effect, file, buffer_bytes(&content), &error), error);
    return content;
}

static void an_effect_is_dragged_undone_saved_and_reopened(void **state)
{
    (void)state;
    Process server = xvfb_start(1600, 940);
    const FilePath file = test_save("mine.fx", TYPED);
    Process editor = open_editor(file.text);
    DRAG(766, 343, 600, 300);   /* the emitter */
    DRAG(684, 300, 600, 400);   /* its direction, to straight down */
    DRAG(1450, 317, 1490, 317); /* the burst */
    DRAG(601, 780, 601, 811);   /* a new key in the middle of the alpha */
    DRAG(1100, 830, 1300, 700); /* the colour, to the purest red */
    DRAG(270, 811, 270, 869);   /* the growth */
    XDOTOOL("key", "ctrl+z");
    Effect effect;
    Buffer text = save_and_quit(&editor, file.text, &effect);
    assert_string_equal(
        buffer_text(&text),
        "; Mine\r\n[emitter one]\r\nsprite = specks/glow\r\nburst = 40\r\nRATE = 20.0 ; slow\r\n"
        "direction = 90\r\nalpha = 0:1 0.5:0.5\r\ncolour = #ff0000\r\n");
    buffer_free(&text);

    editor = open_editor(file.text);
    XDOTOOL("key", "ctrl+d");
    CLICK(1450, 60);
    XDOTOOL("type", "two\n");
    XDOTOOL("mousemove", "601", "811", "click", "3");
    CLICK(1450, 88); /* the sprites, and the second of them */
    CLICK(1403, 145);
    XDOTOOL("key", "Escape", "ctrl+Up");
    text = save_and_quit(&editor, file.text, &effect);
    assert_int_equal(effect.emitter_count, 2);
    assert_string_equal(effect.emitters[0].name, "two");
    assert_string_equal(effect.emitters[0].sprite_name, "specks/cells");
    assert_int_equal(effect.emitters[0].burst, 40);
    assert_int_equal(effect.emitters[0].alpha.count, 1);
    assert_int_equal(effect.emitters[1].alpha.count, 2);
    buffer_free(&text);
    xvfb_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_is_dragged_undone_saved_and_reopened)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
