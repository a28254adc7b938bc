#include "common/gfx/font_load.h"
#include "tests/common/gfx/scene.h"

enum { SIDE = 400, MIDDLE = SIDE / 2 };

static int set_up(void **state)
{
    Error error;
    *state = fonts_load(&error);
    assert_done(*state, error);
    return 0;
}

static int tear_down(void **state)
{
    fonts_free(*state);
    return 0;
}

static Image picture_of(const char *text, float angle, TextStyle style)
{
    static uint32_t pixels[SIDE * SIDE];
    Canvas canvas = {pixels, SIDE, SIDE, SIDE};
    DrawList *list = draw_list_new(100);
    Raster *raster = raster_new(&(RasterOptions){.threads = 1});
    draw_text(list, text, (Pose){{MIDDLE, MIDDLE}, angle}, &style);
    raster_draw(raster, list, &canvas);
    raster_free(raster);
    draw_list_free(list);
    return canvas_to_image(&canvas);
}

static Area ink_of(const char *text, float angle, TextStyle style)
{
    Image image = picture_of(text, angle, style);
    Area ink = image_ink(&image);
    image_free(&image);
    return ink;
}

static bool look_alike(const char *text, const char *other, const Font *font)
{
    Image a = picture_of(text, 0, (TextStyle){font, 30, WHITE, .align = ALIGN_LEFT});
    Image b = picture_of(other, 0, (TextStyle){font, 30, WHITE, .align = ALIGN_LEFT});
    bool alike = isinf(image_psnr(&a, &b));
    image_free(&a);
    image_free(&b);
    return alike;
}

static void capitals_are_centred_with_an_even_outline_at_every_size(void **state)
{
    const Fonts *fonts = *state;
    const Font *all[] = {fonts->heavy, fonts->label, fonts->plain};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        for (int size = 12; size <= 96; size += 12) {
            TextStyle style = {all[i], (float)size, .colour = WHITE};
            Area fill = ink_of("HH", 0, style);
            assert_near((fill.top + fill.bottom) / 2.0, MIDDLE, 1);
            assert_near((fill.left + fill.right) / 2.0, MIDDLE, 1 + size / 16.0);

            fill = ink_of("jé_", 0, style);
            style.outline = WHITE;
            Area outline = ink_of("jé_", 0, style);
            assert_near(fill.left - outline.left, size / 12.0, 1.5);
            assert_near(fill.top - outline.top, size / 12.0, 1.5);
            assert_near(outline.right - fill.right, size / 12.0, 1.5);
            assert_near(outline.bottom - fill.bottom, size / 12.0, 1.5);
        }
    }
}

static void lines_are_aligned_turned_and_fitted(void **state)
{
    const Fonts *fonts = *state;
    TextStyle style = {fonts->heavy, 40, WHITE, .align = ALIGN_LEFT};
    float width = font_measure("HIGH 5", &style);
    assert_near(ink_of("HIGH 5", 0, style).left, MIDDLE, 4);
    assert_near(ink_of("HIGH 5", 0, style).right, MIDDLE + width, 4);
    assert_near(ink_of("HIGH 5", PI / 2, style).bottom, MIDDLE + width, 4);
    style.align = ALIGN_RIGHT;
    assert_near(ink_of("HIGH 5", 0, style).left, MIDDLE - width, 4);

    style.max_width = width + 1;
    assert_near(font_measure("HIGH 5", &style), width, 0);
    style.max_width = 70;
    assert_near(font_measure("HIGH 5", &style), 70, 0.01);
    assert_near(ink_of("HIGH 5", 0, style).left, MIDDLE - 70, 3);
}

static void any_character_of_the_fonts_shows_and_others_are_question_marks(void **state)
{
    const Fonts *fonts = *state;
    assert_false(look_alike("投", "?", fonts->label));
    assert_false(look_alike("投", "币", fonts->heavy));
    assert_true(look_alike("\xF0\x9F\x90\x9F\xFF\n", "???", fonts->heavy));
}

static void lines_break_at_spaces_and_between_chinese_characters(void **state)
{
    const Fonts *fonts = *state;
    TextStyle style = {fonts->plain, 10, .max_width = 35};
    assert_int_equal(
        font_line_size("one two three", &style,
                       font_measure("one two t", &(TextStyle){fonts->plain, .size = 10})),
        8);
    assert_int_equal(font_line_size("请投币开始", &style, 35), strlen("请投币"));
    assert_int_equal(font_line_size("请投币。开始", &style, 35), strlen("请投"));
    assert_int_equal(draw_paragraph(NULL, "请投币。开始\n好", (Pose){0}, &style, 12, 9), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capitals_are_centred_with_an_even_outline_at_every_size),
        cmocka_unit_test(lines_are_aligned_turned_and_fitted),
        cmocka_unit_test(lines_break_at_spaces_and_between_chinese_characters),
        cmocka_unit_test(any_character_of_the_fonts_shows_and_others_are_question_marks),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
