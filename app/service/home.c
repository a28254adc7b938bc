#include "app/service/home.h"

#include "app/service/accounts.h"
#include "app/service/dispensers.h"
#include "app/service/lock.h"
#include "app/service/logs.h"
#include "app/service/owed.h"
#include "app/service/rankings.h"
#include "app/service/settings.h"
#include "app/service/system.h"
#include "app/service/tests.h"

static unsigned count_standing(const Menu *menu)
{
    unsigned count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        count += menu->input.alarms->places[fault] != 0;
    }
    return count;
}

static void confirm_price(Menu *menu, int unused)
{
    (void)unused;
    menu_command(menu, &(LedgerCommand){.kind = COMMAND_CONFIRM_PRICE});
}

static void list_lost_price(Menu *menu)
{
    const uint32_t price = menu_settings(menu)->values[SETTING_COINS_PER_CREDIT];
    if (menu->input.books->ledger.price == PRICE_LOST && menu_action(menu, "price.confirm", "")) {
        menu_ask(menu, menu_say(menu, "price.confirm"),
                 words_fill(menu->words, "price.question", "%u", price).text, confirm_price, 0);
    }
}

static void list_home(Menu *menu)
{
    int64_t owed = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        owed += account_tickets_owed(&menu->input.books->ledger.accounts[seat]);
    }
    const int64_t today = menu->input.books->time.day;
    menu_read(menu, (Job){JOB_ACCOUNTS, {SPAN_DAYS, today, today, 0}, .today = today});
    list_lost_price(menu);
    menu_link(menu, "home.accounts", "", &ACCOUNTS_PAGE);
    menu_link(menu, "home.settings", "", &SETTINGS_PAGE);
    menu_link(menu, "home.tests", "", &TESTS_PAGE);
    menu_link(menu, "home.faults",
              count_standing(menu) ? widget_number(count_standing(menu)).text : "", &FAULTS_PAGE);
    menu_link(menu, "home.owed", owed ? widget_number(owed).text : "", &OWED_PAGE);
    menu_link(menu, "home.pin", menu_say(menu, menu->result.pin.set ? "pin.is_set" : "value.none"),
              &PIN_PAGE);
    menu_link(menu, "home.credits", "", &SERVICE_CREDITS_PAGE);
    menu_link(menu, "home.dispensers", dispensers_waiting(menu).text, &DISPENSERS_PAGE);
    menu_link(menu, "home.rankings", "", &RANKINGS_PAGE);
    if (system_is_there(menu)) {
        menu_link(menu, "home.system", "", &SYSTEM_PAGE);
    }
    if (menu_action(menu, "home.leave", "")) {
        menu_close(menu);
    }
}

static void draw_home(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Alarms *alarms = menu->input.alarms;
    widget_heavy(pen, rect_cut_top(&area, 60), menu_say(menu, "span.today"), 40, WHITE, ALIGN_LEFT);
    totals_draw(menu, pen, rect_cut_top(&area, 160));
    rect_cut_top(&area, 16);
    remarks_draw(menu, pen, &area);
    rect_cut_top(&area, 20);
    if (count_standing(menu) == 0) {
        widget_paragraph(pen, &area, menu_say(menu, "home.well"), MENU_TEXT, MENU_GOOD);
    }
    for (Fault fault = 0; fault < FAULT_COUNT && area.height > 110; fault++) {
        for (uint8_t seat = 0; seat <= SEAT_LIMIT && area.height > 110; seat++) {
            if (alarms->places[fault] >> seat & 1) {
                fault_draw(fault, seat < SEAT_LIMIT ? seat + 1U : 0, pen, &area);
            }
        }
    }
}

const Page HOME_PAGE = {"service.title", list_home, .draw = draw_home};
