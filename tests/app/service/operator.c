#include "tests/app/service/operator.h"

#include "app/games/games.h"

enum { TAP_TICKS = 4, COIN_TICKS = 12 };

Stand *operator_arrive(const char *data, const char *game)
{
    Stand *stand = stand_new(data, false);
    stand->options.usb_folder = test_scratch("stick");
    stand->options.usb_folder_given = true;
    stand->options.game = game ? games_find(game, NULL) : NULL;
    stand_open(stand);
    stand_boot(stand);
    return stand;
}

void operator_act(Stand *stand, SimAction action, uint32_t ticks)
{
    assert_true(sim_board_act(stand->cabinet.hardware.simulators.io_board, action));
    stand_run(stand, ticks);
}

static void tap(Stand *stand, uint8_t group, uint8_t bits)
{
    operator_act(stand, (SimAction){SIM_PRESS, group, bits, 0}, TAP_TICKS);
    operator_act(stand, (SimAction){SIM_RELEASE, group, bits, 0}, TAP_TICKS);
}

void operator_tap(Stand *stand, Button button, unsigned times)
{
    for (; times > 0; times--) {
        tap(stand, 0, (uint8_t)button);
    }
}

void operator_flip_test_switch(Stand *stand)
{
    tap(stand, IO_SWITCH_GROUP, SWITCH_TEST);
}

void operator_drop_coins(Stand *stand, uint8_t seat, unsigned count)
{
    for (; count > 0; count--) {
        operator_act(stand, (SimAction){SIM_PULSE, seat, .ms = SIM_COIN_MS}, COIN_TICKS);
    }
    stand_run(stand, COIN_TICKS);
}

void operator_point_at(Stand *stand, const char *key)
{
    const Menu *menu = stand->cabinet.menu;
    assert_true(menu_is_open(menu));
    for (int tries = 0; strcmp(menu->rows[menu_page(menu)->row].label, menu_say(menu, key)) != 0;
         tries++) {
        if (tries == menu->row_count) {
            fail_test("there is no row '%s'", key);
        }
        operator_tap(stand, BUTTON_DOWN, 1);
    }
}

void operator_choose(Stand *stand, const char *key)
{
    operator_point_at(stand, key);
    operator_tap(stand, BUTTON_FIRE, 1);
}

void operator_agree(Stand *stand)
{
    assert_int_equal(stand->cabinet.menu->prompt.kind, PROMPT_QUESTION);
    operator_tap(stand, BUTTON_RIGHT, 1);
    operator_tap(stand, BUTTON_FIRE, 1);
}

void operator_enter_pin(Stand *stand, const char *digits)
{
    assert_int_equal(stand->cabinet.menu->prompt.kind, PROMPT_DIAL);
    for (; *digits; digits++) {
        operator_tap(stand, BUTTON_UP, (unsigned)(*digits - '0'));
        operator_tap(stand, BUTTON_RIGHT, 1);
    }
    operator_tap(stand, BUTTON_FIRE, 1);
}

const Ledger *operator_ledger(Stand *stand)
{
    return &books_view(stand->cabinet.money.books)->ledger;
}
