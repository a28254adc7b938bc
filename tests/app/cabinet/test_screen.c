/* The operator's settings for the screen, and the players' chooser, as screenshots show them. */
#include "app/frontend/frontend.h"
#include "app/games/games.h"
#include "app/games/shared/table.h"
#include "tests/app/cabinet/fixture.h"
#include "tests/support/process.h"

/* Ten bots, each aiming and firing. */
static CabinetFixture *play(const char *data)
{
    CabinetFixture *fixture = fixture_new(data, false);
    fixture->options.seat_count = fixture->options.bots = 10;
    fixture_open(fixture);
    fixture_boot(fixture);
    fixture_run(fixture, 4 * TICKS_PER_SECOND);
    return fixture;
}

/* The last tick, as it would look under other settings and in their language. */
static Image shoot(CabinetFixture *fixture, const Settings *settings)
{
    Ledger ledger = *fixture->cabinet.view.ledger;
    ledger.settings = *settings;
    CabinetView view = fixture->cabinet.view;
    view.ledger = &ledger;
    fixture->cabinet.words->language = (Language)settings->values[SETTING_LANGUAGE];
    Frontend *frontend =
        frontend_open(&(FrontendOptions){.headless = true}, fixture->fonts, &fixture->error);
    assert_done(frontend, fixture->error);
    const Image image = frontend_screenshot(frontend, &view);
    assert_int_equal(frontend_dropped_draws(frontend), 0);
    frontend_close(frontend);
    return image;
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

static void expect_turned(CabinetFixture *fixture, const Settings *settings, const Image *plain,
                          uint32_t quarter)
{
    static const Vec2 turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const float scale = quarter % 2 == 0 ? 0.9F : 0.9F * STAGE_HEIGHT / STAGE_WIDTH;
    Image turned = shoot(fixture, settings);
    for (uint8_t seat = 0; seat < 10; seat++) {
        const double right = difference_at(seat, plain, &turned, turns[quarter], scale);
        const double wrong = difference_at(seat, plain, &turned, turns[(quarter + 2) % 4], scale);
        assert_true(right < 0.6 * wrong);
    }
    assert_memory_equal(image_pixel(&turned, STAGE_WIDTH / 2, 52), "\0\0\0", 3);
    image_free(&turned);
}

static void expect_slightly_changed(CabinetFixture *fixture, const Settings *settings,
                                    const Image *plain)
{
    Image changed = shoot(fixture, settings);
    for (uint8_t seat = 0; seat < 10; seat++) {
        const double difference = difference_at(seat, plain, &changed, (Vec2){1, 0}, 1);
        assert_true(difference > 0 && difference < 20);
    }
    image_free(&changed);
}

static void expect_covers(const Cabinet *cabinet)
{
    for (size_t i = 0; i < games_count(); i++) {
        const FilePath name = file_path("covers/%s", games_at(i)->name);
        assert_non_null(assets_sprite(cabinet->view.own_assets, name.text));
    }
}

static void the_settings_change_every_seats_picture_and_not_the_game(void **state)
{
    (void)state;
    CabinetFixture *fixture = play("plain");
    expect_covers(&fixture->cabinet);
    const uint64_t hash = fixture->cabinet.view.game.hash;
    const Settings defaults = settings_initial();
    Image plain = shoot(fixture, &defaults);
    Settings settings = defaults;
    settings.values[SETTING_LANGUAGE] = LANGUAGE_CHINESE;
    expect_slightly_changed(fixture, &settings, &plain);
    settings = defaults;
    settings.values[SETTING_MARGIN_Y] = 5;
    for (uint32_t quarter = 1; quarter < 4; quarter++) {
        settings.values[SETTING_ROTATION] = quarter;
        expect_turned(fixture, &settings, &plain, quarter);
    }
    fixture_free(fixture);

    process_expect(0, WORDS(PROGRAM("reefcade-books"), "set", "rotation=180", "margin_y=5",
                            "low_quality=yes", "language=zh", "--data-dir",
                            test_scratch("changed").text));
    fixture = play("changed");
    assert_int_equal(fixture->cabinet.view.game.hash, hash);
    assert_int_equal(fixture->cabinet.words->language, LANGUAGE_CHINESE);
    expect_turned(fixture, &fixture->cabinet.view.ledger->settings, &plain, 2);
    /* The game has had the low quality with its last tick. */
    expect_slightly_changed(fixture, &defaults, &plain);
    image_free(&plain);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_change_every_seats_picture_and_not_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
