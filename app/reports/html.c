#include "app/reports/html.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/reports/chart.h"
#include "app/reports/figures.h"
#include "app/reports/remarks.h"
#include "common/base/html.h"
#include "common/base/memory.h"
#include "common/i18n/words.h"

enum { WIDE_CHART = 900, NARROW_CHART = 430, PERIODS_SHOWN = 12 };

static const char STYLE[] =
    "body{margin:0;background:#f1f5f7;color:#14303d;font:15px/1.45 system-ui,sans-serif;"
    "print-color-adjust:exact}\n"
    "header{background:linear-gradient(110deg,#073349,#0b7285);color:#fff}\n"
    "header div,main{max-width:940px;margin:auto;padding:24px 16px}\n"
    "h1{margin:0;font-size:32px;overflow-wrap:anywhere}header p{margin:2px 0;color:#c9ecf2}\n"
    "h2{margin:0 0 10px;font-size:17px}\n"
    "main,.pair{display:grid;gap:14px;grid-template-columns:minmax(0,1fr)}\n"
    ".pair{grid-template-columns:repeat(auto-fit,minmax(300px,1fr))}\n"
    ".cards{display:flex;flex-wrap:wrap;gap:14px}.cards section{flex:auto}\n"
    "section{background:#fff;border:1px solid #dbe5ea;border-radius:10px;padding:16px 18px;"
    "overflow-x:auto;break-inside:avoid}\n"
    ".cards b{display:block;font-size:27px}.cards span,thead,.note{color:#56707c;font-size:13px}\n"
    ".warn{background:#fff4dc;border-color:#f0cd82}.note{margin:8px 0 0}\n"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:6px 8px;text-align:right;border-bottom:1px solid #e8eef1}\n"
    "th:first-child,.words{text-align:left}tbody th{font-weight:500;white-space:nowrap}\n"
    "thead th{font-weight:500;vertical-align:bottom}thead th+th{width:7.8%}tbody "
    "tr:last-child>*{border:0}\n"
    ".sum>*{font-weight:700;background:#f1f7f9}\n"
    "svg{width:100%;display:block}svg path{stroke:#e1e9ed}rect{fill:#1c96ac}.peak{fill:#f08a3c}\n"
    "text{font-size:12px;fill:#56707c;text-anchor:middle}.axis{text-anchor:end}"
    ".top{font-weight:700;fill:#14303d}\n"
    "@media print{body{background:none;font-size:12px}}\n";

typedef struct HtmlPage {
    Buffer *out;
    Statement *statement;
    const Translations *words;
    Span span;
    Accounts accounts;
} HtmlPage;

/* All words go through here, so none can become markup. */
static void put(const HtmlPage *page, const char *before, const char *text, const char *after)
{
    html_put(page->out, before, text, after);
}

static void begin_section(const HtmlPage *page, const char *title)
{
    put(page, "<section><h2>", title, "</h2>\n");
}

static bool is_money(Figure figure)
{
    return figure == FIGURE_INCOME || figure == FIGURE_TICKET_COST;
}

static void put_figure_title(const HtmlPage *page, const char *before, Figure figure,
                             const char *after)
{
    const FigureInfo *info = &FIGURES[figure];
    put(page, before, words_or(page->words, info->title, "report.figure.%s", info->name), "");
    if (is_money(figure)) {
        put(page, " (", page->accounts.currency.text, ")");
    }
    buffer_print(page->out, "%s", after);
}

static void begin_table(const HtmlPage *page, const char *title)
{
    begin_section(page, title);
    buffer_print(page->out, "<table><thead><tr><th>");
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        put_figure_title(page, "<th>", figure, "");
    }
    buffer_print(page->out, "\n<tbody>\n");
}

/* Money that is not in the heading's currency names its own. */
static void put_row_in(const HtmlPage *page, const char *name, const char *currency,
                       const Totals *totals, bool is_sum)
{
    put(page, is_sum ? "<tr class=\"sum\"><th>" : "<tr><th>", name, "");
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        put(page, "<td>", figure_group(figure_show(figure, totals)).text, "");
        if (is_money(figure) && !currency_is(currency, page->accounts.currency.text)) {
            put(page, "&nbsp;", currency, "");
        }
    }
    buffer_print(page->out, "\n");
}

static void put_row(const HtmlPage *page, const char *name, const Totals *totals, bool is_sum)
{
    put_row_in(page, name, page->accounts.currency.text, totals, is_sum);
}

/* A row for each currency. */
static void put_rows(const HtmlPage *page, const char *name, const Accounts *accounts, bool is_sum)
{
    for (size_t i = 0; i < accounts->by_currency.count; i++) {
        const CurrencyTotals *item = &accounts->by_currency.items[i];
        put_row_in(page, name, item->currency.text, &item->totals, is_sum);
    }
}

static void end_table(const HtmlPage *page)
{
    buffer_print(page->out, "</table></section>\n");
}

static Phrase name_period(const HtmlPage *page, int64_t period, const Accounts *accounts)
{
    return accounts->ended.seconds
               ? words_fill(page->words, "report.period_closed", "%" PRId64 "\t%s", period,
                            calendar_show(&accounts->ended).text)
               : words_fill(page->words, "report.period_open", "%" PRId64, period);
}

static Phrase name_span(const HtmlPage *page)
{
    const Span span = page->span;
    if (span.kind == SPAN_PERIOD) {
        return name_period(page, span.period, &page->accounts);
    }
    if (span.kind == SPAN_DAYS) {
        return words_fill(page->words, "report.days", "%s\t%s",
                          calendar_show_day(span.first_day).text,
                          calendar_show_day(span.last_day).text);
    }
    const LocalTime *began = &page->accounts.began;
    const int64_t first_day = began->seconds ? began->day : page->statement->now.day;
    return words_fill(page->words, "report.since", "%s", calendar_show_day(first_day).text);
}

static void put_warning(const HtmlPage *page, const char *text)
{
    put(page, "<section class=\"warn\">", text, "</section>\n");
}

static void put_head(const HtmlPage *page)
{
    const Settings *settings = &page->statement->ledger.settings;
    const char *name = settings_text(settings, SETTING_MACHINE_NAME);
    put(page, "<!DOCTYPE html>\n<html lang=\"", settings_choice(settings, SETTING_LANGUAGE),
        "\"><meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n");
    put(page, "<title>", name, "</title>\n");
    buffer_print(page->out, "<style>\n%s</style>\n", STYLE);
    put(page, "<header><div><h1>", name, "</h1>\n");
    put(page, "<p>", name_span(page).text, "</div></header>\n<main>\n");
    if (page->statement->ledger.kind == BOOKS_SIMULATED) {
        put_warning(page, words_say(page->words, "report.simulated"));
    }
    const Remarks remarks = remarks_on(page->words, &page->accounts);
    for (size_t i = 0; i < remarks.count; i++) {
        put_warning(page, remarks.items[i].text);
    }
}

static void put_cards(const HtmlPage *page)
{
    static const Figure shown[] = {FIGURE_INCOME, FIGURE_PAYOUT,           FIGURE_COINS,
                                   FIGURE_GAMES,  FIGURE_TICKETS_PER_COIN, FIGURE_MINUTES_PER_GAME};
    buffer_print(page->out, "<div class=\"cards\">\n");
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        put_figure_title(page, "<section><span>", shown[i], "</span>");
        put(page, "<b>", figure_group(figure_show(shown[i], &page->accounts.all)).text,
            "</b></section>\n");
    }
    buffer_print(page->out, "</div>\n");
}

static void put_chart(const HtmlPage *page, const char *title, Chart chart)
{
    begin_section(page, title);
    chart_write(page->out, &chart);
    buffer_print(page->out, "</section>\n");
}

/* Days before the span would look like days with no coins. */
static size_t days_charted(const HtmlPage *page)
{
    const Accounts *accounts = &page->accounts;
    int64_t first = accounts->last_day;
    if (page->span.kind == SPAN_DAYS) {
        first = page->span.first_day;
    } else if (accounts->began.seconds) {
        first = accounts->began.day;
    }
    const int64_t days = accounts->last_day - first + 1;
    if (days < 1) {
        return 1;
    }
    return days < ACCOUNTS_DAYS ? (size_t)days : ACCOUNTS_DAYS;
}

static void put_charts(const HtmlPage *page)
{
    static const char *const weekdays[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    const Accounts *accounts = &page->accounts;
    ChartLabel labels[ACCOUNTS_DAYS];
    for (int i = 0; i < ACCOUNTS_DAYS; i++) {
        const DateText date = calendar_show_day(accounts->last_day + 1 - ACCOUNTS_DAYS + i);
        snprintf(labels[i].text, sizeof labels[i].text, "%.5s", date.text + strlen("2026-"));
    }
    const size_t days = days_charted(page);
    const size_t first = ACCOUNTS_DAYS - days;
    put_chart(
        page,
        words_say(page->words, days < ACCOUNTS_DAYS ? "report.by_day" : "report.by_last_days"),
        (Chart){accounts->by_day + first, labels + first, days, 1 + days / 12, WIDE_CHART});
    buffer_print(page->out, "<div class=\"pair\">\n");
    for (int hour = 0; hour < DAY_HOURS; hour++) {
        snprintf(labels[hour].text, sizeof labels[hour].text, "%d", hour);
    }
    put_chart(page, words_say(page->words, "report.by_hour"),
              (Chart){accounts->by_hour, labels, DAY_HOURS, 2, NARROW_CHART});
    for (int day = 0; day < WEEKDAYS; day++) {
        snprintf(labels[day].text, sizeof labels[day].text, "%s",
                 words_or(page->words, weekdays[day], "report.weekday.%d", day + 1));
    }
    put_chart(page, words_say(page->words, "report.by_weekday"),
              (Chart){accounts->by_weekday, labels, WEEKDAYS, 1, NARROW_CHART});
    buffer_print(page->out, "</div>\n");
}

static void put_kinds(const HtmlPage *page)
{
    const Totals *all = &page->accounts.all;
    if (totals_are_all_coins(all)) {
        return;
    }
    begin_section(page, words_say(page->words, "report.kinds"));
    put(page, "<table><thead><tr><th><th style=\"width:25%\">",
        words_say(page->words, "report.payments"), "");
    put_figure_title(page, "<th style=\"width:25%\">", FIGURE_INCOME, "\n<tbody>\n");
    for (MoneyKind kind = 0; kind < MONEY_KIND_COUNT; kind++) {
        const KindTotal total = totals_of_kind(all, kind);
        put(page, "<tr><th>", words_or(page->words, "", "report.kind.%s", MONEY_KIND_NAMES[kind]),
            "");
        buffer_print(page->out, "<td>%" PRId64 "<td>%s\n", total.count,
                     figure_group(figure_money(total.income)).text);
    }
    put(page, "<tr class=\"sum\"><th>", words_say(page->words, "report.cash"), "<td><td>");
    put(page, "", figure_group(figure_money(totals_cash(all))).text, "\n");
    end_table(page);
}

static void put_seats_and_games(const HtmlPage *page)
{
    const Accounts *accounts = &page->accounts;
    begin_table(page, words_say(page->words, "report.seats"));
    for (int seat = 0; seat < ledger_seats_used(&page->statement->ledger, 0); seat++) {
        put_row(page, words_fill(page->words, "report.seat", "%d", seat + 1).text,
                &accounts->seats[seat], false);
    }
    put_row(page, words_say(page->words, "report.all"), &accounts->all, true);
    end_table(page);
    begin_table(page, words_say(page->words, "report.games"));
    for (const GameTotals *game = accounts->games; game < accounts->games + accounts->game_count;
         game++) {
        put_row(page, words_or(page->words, game->name, "%s.title", game->name), &game->totals,
                false);
    }
    end_table(page);
}

static void put_currencies(const HtmlPage *page)
{
    const ByCurrency *sums = &page->accounts.by_currency;
    if (sums->count < 2) {
        return;
    }
    begin_table(page, words_say(page->words, "report.currencies"));
    for (const CurrencyTotals *item = sums->items; item < sums->items + sums->count; item++) {
        put_row_in(page, item->currency.text, item->currency.text, &item->totals, false);
    }
    end_table(page);
}

static void put_periods(const HtmlPage *page)
{
    Statement *statement = page->statement;
    const int64_t today = statement->now.day;
    const int64_t open = statement_open_period(statement).period;
    begin_table(page, words_say(page->words, "report.periods"));
    Accounts accounts = statement_accounts(statement, (Span){SPAN_DAYS, today, today, 0});
    put_rows(page, words_say(page->words, "report.today"), &accounts, false);
    for (int64_t period = open; period > 0 && period > open - PERIODS_SHOWN; period--) {
        accounts = statement_accounts(statement, (Span){SPAN_PERIOD, .period = period});
        put_rows(page, name_period(page, period, &accounts).text, &accounts, false);
    }
    accounts =
        page->span.kind == SPAN_LIFE ? page->accounts : statement_accounts(statement, (Span){0});
    put_rows(page, words_say(page->words, "report.life"), &accounts, true);
    end_table(page);
}

static void put_faults(const HtmlPage *page)
{
    const FaultTally tally = statement_faults(page->statement, page->span);
    begin_section(page, words_say(page->words, "report.faults"));
    if (memcmp(tally.counts, (int64_t[FAULT_COUNT]){0}, sizeof tally.counts) == 0) {
        put(page, "", words_say(page->words, "report.no_faults"), "</section>\n");
        return;
    }
    put(page, "<table><thead><tr><th><th style=\"width:60%\"><th>",
        words_say(page->words, "report.times"), "");
    put(page, "<th style=\"width:22%\">", words_say(page->words, "report.last"), "\n<tbody>\n");
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const FaultInfo *info = &FAULTS[fault];
        if (tally.counts[fault] > 0) {
            const LocalTime last =
                calendar_at(&page->statement->ledger.settings, tally.last_times[fault]);
            put(page, "<tr><th>", info->code, "<td class=\"words\">");
            put(page, "", words_or(page->words, info->title, "fault.%s.title", info->code), "");
            buffer_print(page->out, "<td>%" PRId64 "<td>%s\n", tally.counts[fault],
                         calendar_show(&last).text);
        }
    }
    end_table(page);
}

static void put_foot(const HtmlPage *page)
{
    const Statement *statement = page->statement;
    int64_t credits = 0;
    int64_t tickets = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        credits += account_credits(&statement->ledger.accounts[seat]);
        tickets += account_tickets_owed(&statement->ledger.accounts[seat]);
    }
    put(page, "<p class=\"note\">",
        words_fill(page->words, "report.made", "%s\t%" PRId64 "\t%" PRId64,
                   calendar_show(&statement->now).text, credits, tickets)
            .text,
        "\n</main></html>\n");
}

void html_write(Buffer *out, Statement *statement, Span span)
{
    Translations *words = statement_load_words(statement);
    if (!words) {
        return;
    }
    words->language = (Language)statement->ledger.settings.values[SETTING_LANGUAGE];
    const HtmlPage page = {out, statement, words, span,
                           .accounts = statement_accounts(statement, span)};
    put_head(&page);
    put_cards(&page);
    put_kinds(&page);
    put_charts(&page);
    put_seats_and_games(&page);
    put_currencies(&page);
    put_periods(&page);
    put_faults(&page);
    put_foot(&page);
    words_free(words);
}
