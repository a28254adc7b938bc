#include "app/service/dispensers.h"

#include "app/service/logs.h"
#include "common/base/memory.h"

enum { LINE_HEIGHT = 38, FAULT_HEIGHT = 110 };

static const struct {
    const char *key;
    int64_t (*reading)(const Account *account); /* or else the tally */
    Tally tally;
    bool is_loss;
} COLUMNS[] = {
    {"dispensers.coin_meter", .reading = account_coin_meter},
    {"dispensers.ticket_meter", .reading = account_ticket_meter},
    {"dispensers.test", .tally = TALLY_TICKETS_TEST},
    {"dispensers.unasked", .tally = TALLY_TICKETS_UNASKED, .is_loss = true},
    {"dispensers.estimated", .tally = TALLY_TICKETS_ESTIMATED, .is_loss = true},
    {"dispensers.refused", .tally = TALLY_PULSES_REFUSED, .is_loss = true},
};

Phrase dispensers_waiting(const Menu *menu)
{
    const int count = __builtin_popcount(alarms_dispensers_to_visit(menu->input.alarms));
    return count > 0 ? widget_number(count) : (Phrase){""};
}

static void list_dispensers(Menu *menu)
{
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        const bool waits = alarms_dispensers_to_visit(menu->input.alarms) >> seat & 1;
        const MenuRow row = {.help = menu_say(menu, "dispensers.help"), .alarming = waits};
        const Phrase name = words_fill(menu->words, "menu.seat", "%u", seat + 1U);
        const bool is_cut = menu->input.alarms->places[FAULT_TICKETS_WAIT] >> seat & 1;
        const char *otherwise = is_cut ? "dispensers.cut" : "dispensers.well";
        const char *state = menu_say(menu, waits ? "dispensers.restart" : otherwise);
        if (menu_row(menu, row, name.text, state).choose && waits) {
            menu->requests.visits = (uint16_t)(1U << seat);
            menu_tell(menu, menu_say(menu, "dispensers.restarted"), false);
        }
    }
}

static Rect cell_of(Rect line, size_t column)
{
    rect_cut_left(&line, 70);
    return rect_inset(rect_column(line, (unsigned)column, COUNT_OF(COLUMNS), 0), 10, 0);
}

static void draw_seat(const Menu *menu, const MenuPen *pen, Rect line, uint8_t seat)
{
    const Account *account = &menu->input.books->ledger.accounts[seat];
    if (seat == menu_page(menu)->row) {
        widget_rounded(pen, line, 8, MENU_WELL);
    }
    widget_text(pen, rect_inset(line, 16, 0), widget_number(seat + 1).text, 28, MENU_DIM,
                ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        const int64_t figure =
            COLUMNS[i].reading ? COLUMNS[i].reading(account) : account->tallies[COLUMNS[i].tally];
        const Colour ink = COLUMNS[i].is_loss ? DECOR_GOLD : WHITE;
        widget_text(pen, cell_of(line, i), widget_number(figure).text, 28,
                    figure > 0 ? ink : MENU_DIM, ALIGN_RIGHT);
    }
}

static void draw_dispensers(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Rect heading = rect_cut_top(&area, LINE_HEIGHT + 6);
    for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
        widget_text(pen, cell_of(heading, i), menu_say(menu, COLUMNS[i].key), MENU_SMALL,
                    MENU_ACCENT, ALIGN_RIGHT);
    }
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        draw_seat(menu, pen, rect_cut_top(&area, LINE_HEIGHT), seat);
    }
    rect_cut_top(&area, 14);
    widget_paragraph(pen, &area, menu_say(menu, "dispensers.about"), MENU_SMALL, MENU_DIM);
    rect_cut_top(&area, 20);

    const IoReport *board = menu->input.io_board;
    if (board && board->present && !board->heartbeat.guards) {
        widget_paragraph(pen, &area, menu_say(menu, "dispensers.old_firmware"), MENU_SMALL,
                         DECOR_GOLD);
        rect_cut_top(&area, 20);
    }
    const uint8_t seat = (uint8_t)menu_page(menu)->row;
    for (Fault fault = FAULT_COIN_STUCK; fault <= FAULT_COIN_CHATTER && area.height > FAULT_HEIGHT;
         fault++) {
        if (alarms_stand_at(menu->input.alarms, fault, seat)) {
            fault_draw(fault, seat + 1U, pen, &area);
        }
    }
}

const Page DISPENSERS_PAGE = {"home.dispensers", list_dispensers, .draw = draw_dispensers};
