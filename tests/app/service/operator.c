#include "tests/app/service/operator.h"

#include "app/games/games.h"
#include "app/service/draw.h"
#include "common/gfx/raster/raster.h"

enum { TAP_TICKS = 4, COIN_TICKS = 12 };

CabinetFixture *operator_arrive(const char *data, const char *game)
{
    CabinetFixture *fixture = fixture_new(data, false);
    fixture->options.usb_folder = test_scratch("stick");
    fixture->options.usb_folder_given = true;
    fixture->options.game = game ? games_find(game, NULL) : NULL;
    fixture_open(fixture);
    fixture_boot(fixture);
    return fixture;
}

void operator_act(CabinetFixture *fixture, SimAction action, uint32_t ticks)
{
    assert_true(sim_board_act(fixture->cabinet.hardware.simulators.io_board, action));
    fixture_run(fixture, ticks);
}

static void tap(CabinetFixture *fixture, uint8_t group, uint8_t bits)
{
    operator_act(fixture, (SimAction){SIM_PRESS, group, bits, 0}, TAP_TICKS);
    operator_act(fixture, (SimAction){SIM_RELEASE, group, bits, 0}, TAP_TICKS);
}

void operator_tap(CabinetFixture *fixture, Button button, unsigned times)
{
    for (; times > 0; times--) {
        tap(fixture, 0, (uint8_t)button);
    }
}

void operator_flip_test_switch(CabinetFixture *fixture)
{
    tap(fixture, IO_SWITCH_GROUP, SWITCH_TEST);
}

void operator_drop_coins(CabinetFixture *fixture, uint8_t seat, unsigned count)
{
    for (; count > 0; count--) {
        operator_act(fixture, (SimAction){SIM_PULSE, seat, .ms = SIM_COIN_MS}, COIN_TICKS);
    }
    fixture_run(fixture, COIN_TICKS);
}

void operator_point_at(CabinetFixture *fixture, const char *key)
{
    const Menu *menu = fixture->cabinet.menu;
    assert_true(menu_is_open(menu));
    for (int tries = 0; strcmp(menu->rows[menu_page(menu)->row].label, menu_say(menu, key)) != 0;
         tries++) {
        if (tries == menu->row_count) {
            fail_test("there is no row '%s'", key);
        }
        operator_tap(fixture, BUTTON_DOWN, 1);
    }
}

void operator_choose(CabinetFixture *fixture, const char *key)
{
    operator_point_at(fixture, key);
    operator_tap(fixture, BUTTON_FIRE, 1);
}

void operator_agree(CabinetFixture *fixture)
{
    assert_int_equal(fixture->cabinet.menu->prompt.kind, PROMPT_QUESTION);
    operator_tap(fixture, BUTTON_RIGHT, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
}

void operator_enter_pin(CabinetFixture *fixture, const char *digits)
{
    assert_int_equal(fixture->cabinet.menu->prompt.kind, PROMPT_DIAL);
    for (; *digits; digits++) {
        operator_tap(fixture, BUTTON_UP, (unsigned)(*digits - '0'));
        operator_tap(fixture, BUTTON_RIGHT, 1);
    }
    operator_tap(fixture, BUTTON_FIRE, 1);
}

const Ledger *operator_ledger(CabinetFixture *fixture)
{
    return &books_view(fixture->cabinet.money.books)->ledger;
}

void operator_photograph(CabinetFixture *fixture, const char *folder, const char *name)
{
    Decor decor;
    decor_init(&decor, fixture->fonts);
    DrawList *list = draw_list_new(20000);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        fixture->cabinet.words->language = language;
        draw_list_clear(list);
        menu_draw(fixture->cabinet.menu, &decor, list);
        assert_in_range(draw_list_count(list), 100, 8000);
        if (folder) {
            Image image = raster_screenshot(list);
            const FilePath path = file_path("%s/%s-%d.png", folder, name, (int)language);
            assert_done(image_save_png(&image, path.text, &fixture->error), fixture->error);
            image_free(&image);
        }
    }
    fixture->cabinet.words->language = LANGUAGE_ENGLISH;
    draw_list_free(list);
    decor_free(&decor);
}
