#include "app/service/accounts.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/reports/figures.h"
#include "app/reports/remarks.h"
#include "app/service/system.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"

/* The closed periods follow, from the newest back. */
enum { TODAY, THIS_PERIOD, LIFETIME, CLOSED_PERIODS };
enum { BY_SEAT, BY_GAME, BY_HOUR, BY_WEEKDAY, BY_DAY, BY_KIND, CHART_COUNT };
enum {
    COINS,
    INCOME,
    GAMES,
    TICKETS,
    TICKETS_A_COIN,
    PAYOUT,
    PLAY_TIME,
    COIN_INCOME,
    NOTE_INCOME,
    CASH,
    CARD_INCOME,
    COLUMN_COUNT
};

static const char *const CHARTS[CHART_COUNT] = {"chart.seats",    "chart.games", "chart.hours",
                                                "chart.weekdays", "chart.days",  "chart.kinds"};
static const char *const FIGURE_KEYS[COLUMN_COUNT] = {
    "figure.coins",          "figure.income", "figure.games",     "figure.tickets",
    "figure.tickets_a_coin", "figure.payout", "figure.play_time", "figure.coins",
    "figure.notes",          "figure.cash",   "figure.cards"};

static Span span_of(const Menu *menu)
{
    const int64_t today = menu->input.books->time.day;
    const int64_t open = menu->input.books->ledger.periods + 1;
    switch (menu->span) {
    case TODAY:
        return (Span){SPAN_DAYS, today, today, 0};
    case LIFETIME:
        return (Span){.kind = SPAN_LIFE};
    case THIS_PERIOD:
        return (Span){SPAN_PERIOD, .period = open};
    default:
        return (Span){SPAN_PERIOD, .period = open - 1 - (menu->span - CLOSED_PERIODS)};
    }
}

static Phrase money_phrase(int64_t hundredths)
{
    Phrase phrase;
    text_copy(phrase.text, sizeof phrase.text, figure_money(hundredths).text);
    return phrase;
}

static Phrase figure_of(const Totals *totals, unsigned figure)
{
    const int64_t *tallies = totals->tallies;
    const int64_t sums[] = {totals_of_kind(totals, MONEY_COIN).income, tallies[TALLY_NOTE_INCOME],
                            totals_cash(totals), tallies[TALLY_CARD_INCOME]};
    const double tickets_a_coin = totals_tickets_per_coin(totals);
    const double play_time = totals_seconds_per_game(totals);
    Phrase phrase = {"-"};
    if (figure >= COIN_INCOME) {
        phrase = money_phrase(sums[figure - COIN_INCOME]);
    } else if (figure == COINS) {
        phrase = widget_number(tallies[TALLY_COINS]);
    } else if (figure == INCOME) {
        phrase = money_phrase(tallies[TALLY_INCOME]);
    } else if (figure == GAMES) {
        phrase = widget_number(tallies[TALLY_GAMES]);
    } else if (figure == TICKETS) {
        phrase = widget_number(totals_tickets(totals));
    } else if (figure == TICKETS_A_COIN && tickets_a_coin >= 0) {
        snprintf(phrase.text, sizeof phrase.text, "%.1f", tickets_a_coin);
    } else if (figure == PAYOUT) {
        phrase = widget_percent(totals_payout_percent(totals), 1);
    } else if (figure == PLAY_TIME && play_time >= 0) {
        snprintf(phrase.text, sizeof phrase.text, "%lld:%02lld", llround(play_time) / 60,
                 llround(play_time) % 60);
    }
    return phrase;
}

static Phrase caption_of(const Menu *menu, unsigned figure)
{
    return words_fill(menu->words, FIGURE_KEYS[figure], "%s",
                      menu->result_suits ? menu->result.accounts.currency.text
                                         : settings_text(menu_settings(menu), SETTING_CURRENCY));
}

void remarks_draw(const Menu *menu, const MenuPen *pen, Rect *area)
{
    const Remarks remarks = remarks_on(pen->words, &menu->result.accounts);
    for (size_t i = 0; menu->result_suits && i < remarks.count; i++) {
        widget_paragraph(pen, area, remarks.items[i].text, MENU_SMALL, DECOR_GOLD);
        rect_cut_top(area, 8);
    }
}

void totals_draw(const Menu *menu, const MenuPen *pen, Rect row)
{
    static const unsigned shown[] = {COINS, INCOME, GAMES, TICKETS, PAYOUT};
    for (unsigned i = 0; i < COUNT_OF(shown); i++) {
        widget_tile(pen, rect_column(row, i, COUNT_OF(shown), 16),
                    menu->result_suits ? figure_of(&menu->result.accounts.all, shown[i]).text : "",
                    caption_of(menu, shown[i]).text, shown[i] == INCOME ? DECOR_GOLD : WHITE);
    }
}

/* The headings, for NULL. */
static void draw_line_of(const Menu *menu, const MenuPen *pen, Rect row, const char *name,
                         const Totals *totals, Colour colour)
{
    row = rect_inset(row, 16, 0);
    widget_text(pen, rect_cut_left(&row, 150), name, 28, colour, ALIGN_LEFT);
    const unsigned first = menu->chart == BY_KIND ? COIN_INCOME : COINS;
    const unsigned end = menu->chart == BY_KIND ? COLUMN_COUNT : COIN_INCOME;
    for (unsigned figure = first; figure < end; figure++) {
        widget_text(pen, rect_column(row, figure - first, end - first, 12),
                    totals ? figure_of(totals, figure).text : caption_of(menu, figure).text,
                    totals ? 28 : 22, colour, ALIGN_RIGHT);
    }
}

static void draw_table(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Accounts *accounts = &menu->result.accounts;
    const size_t count = menu->chart != BY_GAME ? menu_seat_count(menu) : accounts->game_count;
    const float height = fminf(floorf(area.height / (float)(count + 2)), 64);
    draw_line_of(menu, pen, rect_cut_top(&area, height), "", NULL, MENU_DIM);
    for (size_t i = 0; i < count; i++) {
        const Rect row = rect_cut_top(&area, height);
        if (i % 2 == 0) {
            widget_rounded(pen, row, 8, MENU_WELL);
        }
        const char *game = accounts->games[i % ACCOUNTS_GAME_LIMIT].name;
        if (menu->chart != BY_GAME) {
            draw_line_of(menu, pen, row, words_fill(pen->words, "menu.seat", "%zu", i + 1).text,
                         &accounts->seats[i], WHITE);
        } else {
            draw_line_of(menu, pen, row, words_or(pen->words, game, "value.%s", game),
                         &accounts->games[i].totals, WHITE);
        }
    }
    draw_line_of(menu, pen, rect_cut_top(&area, height), menu_say(menu, "figure.total"),
                 &accounts->all, DECOR_GOLD);
}

static void draw_chart(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Accounts *accounts = &menu->result.accounts;
    const int chart = menu->chart;
    const int64_t *coins = accounts->by_day;
    unsigned count = ACCOUNTS_DAYS;
    if (chart == BY_HOUR) {
        coins = accounts->by_hour;
        count = DAY_HOURS;
    } else if (chart == BY_WEEKDAY) {
        coins = accounts->by_weekday;
        count = WEEKDAYS;
    }
    ChartBar bars[BAR_LIMIT];
    for (unsigned i = 0; i < count; i++) {
        const int64_t day = accounts->last_day - (count - 1 - i);
        const Phrase number = widget_number(
            chart == BY_HOUR ? i : calendar_with_offset(day * DAY_SECONDS, 0).day_of_month);
        bars[i] = (ChartBar){.value = coins[i]};
        text_copy(bars[i].label, sizeof bars[i].label,
                  chart == BY_WEEKDAY ? words_or(pen->words, "", "weekday.%u", i) : number.text);
    }
    totals_draw(menu, pen, rect_cut_top(&area, 130));
    rect_cut_top(&area, 12);
    widget_bars(pen, area, bars, count);
}

static void draw_accounts(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Accounts *accounts = &menu->result.accounts;
    if (!menu->result_suits) {
        widget_text(pen, area, menu_say(menu, "menu.reading"), MENU_TEXT, MENU_DIM, ALIGN_CENTRE);
        return;
    }
    const Rect top = rect_cut_top(&area, 60);
    const Phrase dates =
        words_fill(pen->words, accounts->ended.seconds ? "span.between" : "span.since", "%s\t%s",
                   calendar_show(&accounts->began).text, calendar_show(&accounts->ended).text);
    widget_heavy(pen, top, words_or(pen->words, "", "%s.title", CHARTS[menu->chart]), 38, WHITE,
                 ALIGN_LEFT);
    if (menu->span == TODAY) {
        widget_text(pen, top, calendar_show_day(accounts->last_day).text, MENU_SMALL, MENU_DIM,
                    ALIGN_RIGHT);
    } else if (accounts->began.seconds) {
        widget_text(pen, top, dates.text, MENU_SMALL, MENU_DIM, ALIGN_RIGHT);
    }
    remarks_draw(menu, pen, &area);
    (menu->chart <= BY_GAME || menu->chart == BY_KIND ? draw_table : draw_chart)(menu, pen, area);
}

static void close_period(Menu *menu, int unused)
{
    (void)unused;
    if (menu_command(menu, &(LedgerCommand){.kind = COMMAND_CLOSE_PERIOD})) {
        menu_tell(menu, menu_say(menu, "accounts.closed"), false);
        menu->span = THIS_PERIOD;
    }
}

void reports_done(Menu *menu)
{
    const JobResult *result = &menu->result;
    const HelperAnswer *answer = &result->answer;
    const bool is_answered = answer->key[0] && answer->ok == result->ok;
    if (is_answered) {
        menu_tell(menu, system_words(menu->words, answer->key, answer->detail).text, !result->ok);
    } else if (result->ok) {
        menu_tell(menu, words_fill(menu->words, "accounts.saved", "%s", result->saved_to.text).text,
                  false);
    } else {
        menu_tell(menu, result->problem.text, true);
    }
    log_info("saving from the menu: %s", menu->message.text);
}

static void list_accounts(Menu *menu)
{
    static const char *const spans[] = {"span.today", "span.period", "span.lifetime",
                                        "span.closed"};
    const Phrase span =
        words_fill(menu->words, spans[menu->span < CLOSED_PERIODS ? menu->span : CLOSED_PERIODS],
                   "%" PRId64, span_of(menu).period);
    menu_turn(menu, "accounts.span", span.text, &menu->span,
              CLOSED_PERIODS + (int)menu->input.books->ledger.periods);
    menu_turn(menu, "accounts.chart", menu_say(menu, CHARTS[menu->chart]), &menu->chart,
              CHART_COUNT);
    if (menu_action(menu, "accounts.save", "")) {
        menu_tell(menu, menu_say(menu, "accounts.saving"), false);
        menu_send(menu, (Job){.kind = JOB_SAVE_REPORTS});
    }
    if (menu_action(menu, "accounts.close", "")) {
        menu_ask(menu, menu_say(menu, "accounts.close"), menu_say(menu, "accounts.close.help"),
                 close_period, 0);
    }
    if (menu_action(menu, "accounts.backup", "")) {
        menu_tell(menu, menu_say(menu, "accounts.saving"), false);
        menu_send(menu, (Job){.kind = JOB_SAVE_BACKUP});
    }
    menu_read(menu, (Job){JOB_ACCOUNTS, span_of(menu), .today = menu->input.books->time.day});
}

const Page ACCOUNTS_PAGE = {"home.accounts", list_accounts, .draw = draw_accounts};
