/* An effect finds a picture beside it however the two spell its name, in the tools and in the game.
 */
#include "common/gfx/image.h"
#include "tests/support/process.h"

static void assert_found(const char *folder, const char *in_effect, const char *on_disk)
{
    const FilePath effect = test_save(
        file_path("%s/effects/catch.fx", folder).text,
        file_path("version = 1\n[emitter a]\nsprite = effects/%s\nburst = 5\n", in_effect).text);
    Image picture = image_new(8, 8);
    memset(picture.rgba, 0xFF, 8 * 8 * 4);
    Error error;
    const FilePath png = test_scratch(file_path("%s/effects/%s.png", folder, on_disk).text);
    assert_done(image_save_png(&picture, png.text, &error), error);
    image_free(&picture);

    process_expect(0, WORDS(PROGRAM("reefcade-particles"), "render", effect.text, "-o",
                            test_scratch("render.png").text));
    const Outcome *run = process_expect(
        0, WORDS(PROGRAM("reefcade"), "--headless", "--seconds", "1", "--seed", "1", "--content",
                 test_scratch(folder).text, "--data-dir", test_scratch("data").text));
    assert_contains(run->err, "loaded 2 assets");
    assert_null(strstr(run->err, "error"));
}

static void a_name_may_hold_full_width_brackets(void **state)
{
    (void)state;
    assert_found("wide", "花瓣（大）", "花瓣（大）");
}

static void a_mac_may_store_an_accent_apart_from_its_letter(void **state)
{
    (void)state;
    assert_found("mac", "p\u00E9tala", "pe\u0301tala");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_may_hold_full_width_brackets),
        cmocka_unit_test(a_mac_may_store_an_accent_apart_from_its_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
