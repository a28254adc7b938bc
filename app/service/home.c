#include "app/service/home.h"

#include <inttypes.h>

#include "app/service/accounts.h"
#include "app/service/lock.h"
#include "app/service/logs.h"
#include "app/service/settings.h"
#include "app/service/tests.h"

static int64_t owed_at(const Menu *menu, uint8_t seat)
{
    return account_tickets_owed(&menu->input.books->ledger.accounts[seat]);
}

static void pay_by_hand(Menu *menu, int seat)
{
    if (menu_command(menu, &(LedgerCommand){.kind = COMMAND_PAY_BY_HAND, .seat = (uint8_t)seat})) {
        menu_tell(menu, menu_say(menu, "owed.cleared"), false);
    }
}

static void list_owed(Menu *menu)
{
    const Translations *words = menu->words;
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        const int64_t owed = owed_at(menu, seat);
        const Phrase name = words_fill(words, "menu.seat", "%u", seat + 1U);
        const MenuRow row = {.help = menu_say(menu, "owed.help"), .alarming = owed > 0};
        if (menu_row(menu, row, name.text, widget_number(owed).text).choose && owed > 0) {
            menu_ask(menu, name.text, words_fill(words, "owed.question", "%" PRId64, owed).text,
                     pay_by_hand, seat);
        }
    }
}

static void draw_owed(const Menu *menu, const MenuPen *pen, Rect area)
{
    const uint8_t seat = (uint8_t)menu_page(menu)->row;
    const Account *account = &menu->input.books->ledger.accounts[seat];
    const struct {
        const char *key;
        int64_t figure;
    } tiles[] = {{"figure.owed", owed_at(menu, seat)},
                 {"figure.credits", account_credits(account)},
                 {"figure.by_hand", account->tallies[TALLY_TICKETS_BY_HAND]}};
    const Rect row = rect_cut_top(&area, 180);
    for (unsigned i = 0; i < 3; i++) {
        widget_tile(pen, rect_column(row, i, 3, 20), widget_number(tiles[i].figure).text,
                    menu_say(menu, tiles[i].key), i == 0 && tiles[i].figure > 0 ? MENU_BAD : WHITE);
    }
    rect_cut_top(&area, 30);
    const int64_t credits = account->tallies[TALLY_CREDITS_UNSETTLED];
    const int64_t tickets = account->tallies[TALLY_TICKETS_UNSETTLED];
    if (credits > 0 || tickets > 0) {
        const Phrase unsettled =
            words_fill(pen->words, "owed.unsettled", "%" PRId64 "\t%" PRId64, credits, tickets);
        widget_paragraph(pen, &area, unsettled.text, MENU_TEXT, DECOR_GOLD);
        rect_cut_top(&area, 30);
    }
    if (alarms_stand_at(menu->input.alarms, FAULT_TICKET_JAM, seat)) {
        fault_draw(FAULT_TICKET_JAM, seat + 1U, pen, &area);
    }
}

static const Page OWED_PAGE = {"home.owed", list_owed, .draw = draw_owed};

static unsigned count_standing(const Menu *menu)
{
    unsigned count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        count += menu->input.alarms->places[fault] != 0;
    }
    return count;
}

static void list_home(Menu *menu)
{
    int64_t owed = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        owed += owed_at(menu, seat);
    }
    const int64_t today = menu->input.books->time.day;
    menu_read(menu, (Job){JOB_ACCOUNTS, {SPAN_DAYS, today, today, 0}, .today = today});
    menu_link(menu, "home.accounts", "", &ACCOUNTS_PAGE);
    menu_link(menu, "home.settings", "", &SETTINGS_PAGE);
    menu_link(menu, "home.tests", "", &TESTS_PAGE);
    menu_link(menu, "home.faults",
              count_standing(menu) ? widget_number(count_standing(menu)).text : "", &FAULTS_PAGE);
    menu_link(menu, "home.owed", owed ? widget_number(owed).text : "", &OWED_PAGE);
    menu_link(menu, "home.pin", menu_say(menu, menu->result.pin.set ? "pin.is_set" : "value.none"),
              &PIN_PAGE);
    if (menu_action(menu, "home.leave", "")) {
        menu_close(menu);
    }
}

static void draw_home(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Alarms *alarms = menu->input.alarms;
    widget_heavy(pen, rect_cut_top(&area, 60), menu_say(menu, "span.today"), 40, WHITE, ALIGN_LEFT);
    totals_draw(menu, pen, rect_cut_top(&area, 160));
    rect_cut_top(&area, 36);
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
