/* The operator's settings for the screen, as the whole program's screenshots show them. */
#include "app/games/table.h"
#include "common/gfx/image.h"
#include "tests/end_to_end/run.h"

static void set(const char *data, const char *setting)
{
    process_expect(
        0, WORDS(PROGRAM("reefcade-books"), "set", setting, "--data-dir", test_scratch(data).text));
}

typedef struct Shot {
    Image image;
    FilePath hash;
} Shot;

/* Ten bots, each aiming and firing. */
static Shot shoot(const char *data)
{
    const FilePath path = test_scratch("screen.png");
    json_t *report =
        run_report((Run){data, .words = WORDS("--seats", "10", "--bots", "10", "--seconds", "4",
                                              "--screenshot", path.text)});
    Shot shot = {.hash = file_path("%s", report_text(report, "state_hash"))};
    Error error;
    assert_done(image_load_png(&shot.image, path.text, &error), error);
    json_decref(report);
    return shot;
}

/* The mean difference in green between a seat's corner of the stage, with its panel and cannon, and
 * where the screen should show it. */
static double difference_at(uint8_t seat, const Image *stage, const Image *screen, Vec2 turn,
                            float scale)
{
    double sum = 0;
    int count = 0;
    for (int y = -200; y < -4; y += 3) {
        for (int x = -200; x < 200; x += 3, count++) {
            const Vec2 at =
                pose_place(table_pose(10, seat), (Vec2){(float)x + 0.5F, (float)y + 0.5F});
            const Vec2 shown = vec2_add(
                STAGE_CENTRE, vec2_turn(vec2_scale(vec2_subtract(at, STAGE_CENTRE), scale), turn));
            sum += abs(image_pixel(stage, (int32_t)at.x, (int32_t)at.y)[1] -
                       image_pixel(screen, (int32_t)shown.x, (int32_t)shown.y)[1]);
        }
    }
    return sum / count;
}

/* With the default settings. */
static Shot plain;

static int shoot_plain(void **state)
{
    (void)state;
    plain = shoot("plain");
    return 0;
}

static void every_seat_turns_with_the_picture_and_plays_the_same(void **state)
{
    (void)state;
    static const Vec2 turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t quarter = 1; quarter < COUNT_OF(turns); quarter++) {
        const FilePath rotation = file_path("rotation=%zu", 90 * quarter);
        set(rotation.text, rotation.text);
        set(rotation.text, "margin_y=5");
        Shot turned = shoot(rotation.text);
        assert_string_equal(turned.hash.text, plain.hash.text);
        const float scale = quarter % 2 == 0 ? 0.9F : 0.9F * STAGE_HEIGHT / STAGE_WIDTH;
        for (uint8_t seat = 0; seat < 10; seat++) {
            const double right =
                difference_at(seat, &plain.image, &turned.image, turns[quarter], scale);
            const double wrong =
                difference_at(seat, &plain.image, &turned.image, turns[(quarter + 2) % 4], scale);
            assert_true(right < wrong / 2);
        }
        assert_memory_equal(image_pixel(&turned.image, STAGE_WIDTH / 2, 52), "\0\0\0", 3);
        image_free(&turned.image);
    }
}

static void quality_and_language_change_the_picture_and_not_the_game(void **state)
{
    (void)state;
    const char *const changes[] = {"low_quality=yes", "language=zh"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        set(changes[i], changes[i]);
        Shot changed = shoot(changes[i]);
        assert_string_equal(changed.hash.text, plain.hash.text);
        for (uint8_t seat = 0; seat < 10; seat++) {
            const double difference =
                difference_at(seat, &plain.image, &changed.image, (Vec2){1, 0}, 1);
            assert_true(difference > 0 && difference < 20);
        }
        image_free(&changed.image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(every_seat_turns_with_the_picture_and_plays_the_same),
        cmocka_unit_test(quality_and_language_change_the_picture_and_not_the_game),
    };
    const int failures = cmocka_run_group_tests(tests, shoot_plain, NULL);
    image_free(&plain.image);
    return failures;
}
