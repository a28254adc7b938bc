#include "app/service/device_test.h"

#include "app/reports/figures.h"
#include "app/service/encoders.h"
#include "app/service/findings.h"
#include "app/service/switch_grid.h"

static uint16_t seats_of(const Menu *menu, const Device *device)
{
    return device->config->seats & menu->tester.seats ? device->config->seats & menu->tester.seats
                                                      : device->config->seats;
}

/* Each button lights its own lamp, and any of them the seat's. */
static void mirror_buttons(const Device *device, MenuDeviceTest *test)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const uint8_t held = device->status.panel.held.seats[seat];
        test->lights.seats[seat].buttons = held & LIT_BUTTONS;
        test->lamps |= (uint16_t)((held != 0) << seat);
    }
}

static void list_test(Menu *menu)
{
    const Device *device = menu_device(menu);
    const unsigned roles = device->driver->roles;
    DeviceCheck *check = &menu->devices.check;
    if (menu_page(menu)->ticks == 0) {
        *check = (DeviceCheck){.was_found = false};
    }
    device_check_step(check, &device->status, menu->input.now);
    menu->requests.test = (MenuDeviceTest){device, .accept = seats_of(menu, device)};
    mirror_buttons(device, &menu->requests.test);

    Findings *findings = &menu->findings;
    findings->count = 0;
    device_check_judge(check, roles, seats_of(menu, device), findings);
    /* An encoder sends nothing while nothing moves. */
    findings_drop_untested(findings, "line");
    if (roles & ROLE_MONEY_SOURCE && device->status.state == DEVICE_PRESENT) {
        device_check_judge_money(check, findings);
    }
}

/* For a device that has no buttons, and names what it takes. */
static void draw_money(const Menu *menu, const MenuPen *pen, Rect row, const Device *device)
{
    const uint32_t count = menu->devices.check.money[__builtin_ctz(device->config->seats)];
    const uint32_t value = device->status.test_value;
    const FigureText last =
        figure_money(value ? value : menu_settings(menu)->values[SETTING_COIN_VALUE]);
    widget_tile(pen, rect_column(row, 0, 3, 20), widget_number(count).text,
                menu_say(menu, "devices.recognised"), WHITE);
    widget_tile(pen, rect_column(row, 1, 3, 20), count > 0 ? last.text : "-",
                menu_say(menu, "devices.last_value"), DECOR_GOLD);
}

static void draw_test(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Device *device = menu_device(menu);
    const DeviceCheck *check = &menu->devices.check;
    const bool is_panel = device->driver->roles & ROLE_PANEL;
    const Rect heading = rect_cut_top(&area, 60);
    widget_heavy(pen, heading, device->config->name, 40, WHITE, ALIGN_LEFT);
    widget_text(pen, heading, encoders_last_input(menu).text, 28, WHITE, ALIGN_RIGHT);
    widget_text(pen, rect_cut_top(&area, 50),
                is_panel ? menu_say(menu, "devices.test.panel")
                         : menu_say(menu, "devices.test.money"),
                28, DECOR_MIST, ALIGN_LEFT);
    rect_cut_top(&area, 10);
    if (is_panel) {
        switch_grid_draw(&check->switches, seats_of(menu, device), check->money, pen, &area);
    } else {
        draw_money(menu, pen, rect_cut_top(&area, 170), device);
    }
    rect_cut_top(&area, 24);
    findings_draw(&menu->findings, pen, area);
}

const Page DEVICE_TEST_PAGE = {"devices.test", list_test, draw_test, .tests_io = true,
                               .own_input = true};
