#include "app/service/owed.h"

#include <inttypes.h>

#include "app/service/logs.h"
#include "common/base/memory.h"

typedef struct SeatFigure {
    const char *key;
    int64_t figure;
    Colour colour; /* while it is not 0 */
} SeatFigure;

static const Account *account_at(const Menu *menu, int seat)
{
    return &menu->input.books->ledger.accounts[seat];
}

static Phrase seat_name(const Menu *menu, int seat)
{
    return words_fill(menu->words, "menu.seat", "%d", seat + 1);
}

static void command_at(Menu *menu, CommandKind kind, int seat, const char *done)
{
    if (menu_command(menu, &(LedgerCommand){.kind = kind, .seat = (uint8_t)seat})) {
        menu_tell(menu, done, false);
    }
}

static void pay_by_hand(Menu *menu, int seat)
{
    command_at(menu, COMMAND_PAY_BY_HAND, seat, menu_say(menu, "owed.cleared"));
}

static void approve(Menu *menu, int seat)
{
    command_at(menu, COMMAND_APPROVE_TICKETS, seat, menu_say(menu, "held.approved"));
}

static void ask_about(Menu *menu, int seat, const char *key, int64_t tickets, Answered answered)
{
    menu_ask(menu, seat_name(menu, seat).text,
             words_fill(menu->words, key, "%" PRId64, tickets).text, answered, seat);
}

static void draw_figures(const MenuPen *pen, const SeatFigure *figures, unsigned count, Rect *area)
{
    const Rect row = rect_cut_top(area, 180);
    for (unsigned i = 0; i < count; i++) {
        widget_tile(pen, rect_column(row, i, count, 20), widget_number(figures[i].figure).text,
                    words_say(pen->words, figures[i].key),
                    figures[i].figure > 0 ? figures[i].colour : WHITE);
    }
    rect_cut_top(area, 30);
}

static void draw_seat(const Menu *menu, uint8_t seat, const MenuPen *pen, Rect area)
{
    const Account *account = account_at(menu, seat);
    const SeatFigure figures[] = {
        {"figure.owed", account_tickets_owed(account), MENU_BAD},
        {"figure.held", account_tickets_held(account), DECOR_GOLD},
        {"figure.credits", account_credits(account), WHITE},
        {"figure.by_hand", account->tallies[TALLY_TICKETS_BY_HAND], WHITE}};
    draw_figures(pen, figures, COUNT_OF(figures), &area);
    const int64_t credits = account->tallies[TALLY_CREDITS_UNSETTLED];
    const int64_t tickets = account->tallies[TALLY_TICKETS_UNSETTLED];
    if (credits > 0 || tickets > 0) {
        const Phrase unsettled =
            words_fill(pen->words, "owed.unsettled", "%" PRId64 "\t%" PRId64, credits, tickets);
        widget_paragraph(pen, &area, unsettled.text, MENU_TEXT, DECOR_GOLD);
        rect_cut_top(&area, 30);
    }
    for (Fault fault = 0; fault < FAULT_COUNT && area.height > 110; fault++) {
        if (FAULTS[fault].reach == FAULT_AT_SEAT &&
            alarms_stand_at(menu->input.alarms, fault, seat)) {
            fault_draw(fault, seat + 1U, pen, &area);
        }
    }
}

static void list_held(Menu *menu)
{
    const int seat = menu_page(menu)->argument;
    const int64_t held = account_tickets_held(account_at(menu, seat));
    const int64_t owed = account_tickets_owed(account_at(menu, seat));
    if (menu_action(menu, "held.approve", widget_number(held).text) && held > 0) {
        ask_about(menu, seat, "held.question", held, approve);
    }
    if (menu_action(menu, "held.by_hand", widget_number(owed).text) && owed > 0) {
        ask_about(menu, seat, "owed.question", owed, pay_by_hand);
    }
}

static void draw_held(const Menu *menu, const MenuPen *pen, Rect area)
{
    draw_seat(menu, (uint8_t)menu_page(menu)->argument, pen, area);
}

static const Page HELD_PAGE = {"held.title", list_held, .draw = draw_held};

static void list_owed(Menu *menu)
{
    for (uint8_t seat = 0; seat < menu_seat_count(menu); seat++) {
        const int64_t owed = account_tickets_owed(account_at(menu, seat));
        const bool is_held = account_tickets_held(account_at(menu, seat)) > 0;
        const MenuRow row = {.help = menu_say(menu, is_held ? "held.help" : "owed.help"),
                             .kind = is_held ? ROW_LEADS_ON : ROW_ACTS,
                             .alarming = owed > 0};
        if (!menu_row(menu, row, seat_name(menu, seat).text, widget_number(owed).text).choose) {
            continue;
        }
        if (is_held) {
            menu_enter(menu, &HELD_PAGE, seat);
        } else if (owed > 0) {
            ask_about(menu, seat, "owed.question", owed, pay_by_hand);
        }
    }
}

static void draw_owed(const Menu *menu, const MenuPen *pen, Rect area)
{
    draw_seat(menu, (uint8_t)menu_page(menu)->row, pen, area);
}

const Page OWED_PAGE = {"home.owed", list_owed, .draw = draw_owed};

static void list_credits(Menu *menu)
{
    /* Only the seats at the table, since a credit at any other could not be played. */
    const uint8_t seat_count =
        menu->input.seat_count ? menu->input.seat_count : menu_seat_count(menu);
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        const MenuRow row = {.help = menu_say(menu, "credits.help")};
        const int64_t credits = account_credits(account_at(menu, seat));
        if (menu_row(menu, row, seat_name(menu, seat).text, widget_number(credits).text).choose) {
            command_at(menu, COMMAND_SERVICE_CREDIT, seat,
                       words_fill(menu->words, "credits.given", "%d", seat + 1).text);
        }
    }
}

static void draw_credits(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Account *account = account_at(menu, menu_page(menu)->row);
    const SeatFigure figures[] = {{"figure.credits", account_credits(account), MENU_GOOD},
                                  {"credits.ever", account->tallies[TALLY_CREDITS_SERVICE], WHITE}};
    draw_figures(pen, figures, COUNT_OF(figures), &area);
    widget_paragraph(pen, &area, menu_say(menu, "credits.about"), MENU_TEXT, MENU_DIM);
}

const Page SERVICE_CREDITS_PAGE = {"home.credits", list_credits, .draw = draw_credits};
