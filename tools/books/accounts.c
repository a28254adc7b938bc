/* The commands that report on a span of time. */
#include <inttypes.h>
#include <string.h>

#include "app/reports/csv.h"
#include "app/reports/figures.h"
#include "app/reports/html.h"
#include "app/reports/remarks.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/books/arguments.h"
#include "tools/books/commands.h"

/* As typed. */
typedef struct When {
    const char *from;
    const char *to;
    const char *period;
} When;

#define WHEN_OPTIONS(when)                                                                         \
    {"from", .value = &(when).from}, {"to", .value = &(when).to},                                  \
    {                                                                                              \
        "period", .value = &(when).period                                                          \
    }

static int64_t read_day(const char *option, const char *text, int64_t today)
{
    int64_t day = today - text_is(text, "yesterday");
    Error error;
    if (!text_is(text, "today") && !text_is(text, "yesterday") &&
        !calendar_read_day(text, &day, &error)) {
        cli_usage_error("%s: %s", option, error.text);
    }
    return day;
}

static Span read_period(const char *text, Statement *statement)
{
    const int64_t open = statement_open_period(statement).period;
    int64_t period = open;
    if (text_is(text, "last")) {
        period = open - 1;
    } else if (!text_is(text, "open")) {
        period = (int64_t)cli_number("--period", text, 1, INT32_MAX);
    }
    if (period < 1 || period > open) {
        database_fail(&statement->database, TROUBLE_ACCESS,
                      "there is no period '%s': %" PRId64 " have been closed, and %" PRId64
                      " is open",
                      text, open - 1, open);
    }
    return (Span){SPAN_PERIOD, .period = period};
}

/* Opens the statement too, since "today" and "last" are the cabinet's. */
static Span open_span(Statement *statement, const Arguments *arguments, const When *when)
{
    if (when->period && (when->from || when->to)) {
        cli_usage_error("--period cannot go with --from or --to");
    }
    statement_open(statement, arguments->folder.text, clock_wall_seconds());
    if (when->period) {
        return read_period(when->period, statement);
    }
    if (!when->from && !when->to) {
        return (Span){SPAN_LIFE};
    }
    const int64_t today = statement->now.day;
    Span span = {SPAN_DAYS, .last_day = when->to ? read_day("--to", when->to, today) : today};
    if (when->from) {
        span.first_day = read_day("--from", when->from, today);
    } else {
        const LocalTime began = statement_accounts(statement, span).began;
        span.first_day = began.seconds ? began.day : span.last_day;
    }
    if (span.first_day > span.last_day) {
        cli_usage_error("--from %s is after %s", when->from, calendar_show_day(span.last_day).text);
    }
    return span;
}

static void add_row(Buffer *out, const char *name, const Totals *totals)
{
    buffer_print(out, "%-8s", name);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        buffer_print(out, " %*s", figure == FIGURE_INCOME ? 13 : 9,
                     figure_group(figure_show(figure, totals)).text);
    }
    buffer_print(out, "\n");
}

/* Each title takes two lines. */
static void add_titles(Buffer *out)
{
    for (int line = 0; line < 2; line++) {
        buffer_print(out, "%12s", "");
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
            const char *title = FIGURES[figure].title;
            const char *space = strchr(title, ' ');
            const int first = space ? (int)(space - title) : 0;
            buffer_print(out, " %9.*s", line == 0 ? first : 9,
                         line == 0 || !space ? title : space + 1);
        }
        buffer_print(out, "\n");
    }
}

static void add_span(Buffer *out, Span span, const Accounts *accounts)
{
    if (span.kind == SPAN_DAYS) {
        buffer_print(out, "%s to %s", calendar_show_day(span.first_day).text,
                     calendar_show_day(span.last_day).text);
        return;
    }
    buffer_print(out, span.kind == SPAN_LIFE ? "lifetime" : "period %" PRId64, span.period);
    if (accounts->began.seconds) {
        buffer_print(out, ", from %s", calendar_show(&accounts->began).text);
    }
    if (accounts->ended.seconds) {
        buffer_print(out, " to %s", calendar_show(&accounts->ended).text);
    }
}

static void add_kinds(Buffer *out, const Totals *all)
{
    static const char *const titles[MONEY_KIND_COUNT] = {"Coins", "Notes", "Cards"};
    if (totals_are_all_coins(all)) {
        return;
    }
    buffer_print(out, "\n");
    for (MoneyKind kind = 0; kind < MONEY_KIND_COUNT; kind++) {
        const KindTotal total = totals_of_kind(all, kind);
        buffer_print(out, "%-8s %13s %9" PRId64 "\n", titles[kind],
                     figure_group(figure_money(total.income)).text, total.count);
    }
    buffer_print(out, "%-8s %13s\n", "Cash", figure_group(figure_money(totals_cash(all))).text);
}

static void add_table(Buffer *out, const Ledger *ledger, Span span, const Accounts *accounts)
{
    buffer_print(out, "%s: ", settings_text(&ledger->settings, SETTING_MACHINE_NAME));
    add_span(out, span, accounts);
    buffer_print(out, "; income in %s%s\n\n", accounts->currency.text,
                 ledger->kind == BOOKS_SIMULATED ? ", all simulated" : "");
    add_titles(out);
    for (int seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        char name[20];
        snprintf(name, sizeof name, "Seat %d", seat + 1);
        add_row(out, name, &accounts->seats[seat]);
    }
    buffer_print(out, "\n");
    for (size_t i = 0; i < accounts->game_count; i++) {
        add_row(out, accounts->games[i].name, &accounts->games[i].totals);
    }
    add_row(out, "All", &accounts->all);
    add_kinds(out, &accounts->all);
    const ByCurrency *sums = &accounts->by_currency;
    for (size_t i = 0; sums->count > 1 && i < sums->count; i++) {
        buffer_print(out, "%s", i == 0 ? "\n" : "");
        add_row(out, sums->items[i].currency.text, &sums->items[i].totals);
    }
}

static json_t *describe(json_t *object, const Totals *totals)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const double value = figure_value(figure, totals);
        json_object_set_new(object, FIGURES[figure].name,
                            FIGURES[figure].decimals ? json_ratio(value)
                                                     : json_integer((json_int_t)value));
    }
    json_object_set_new(object, "cash_hundredths", json_integer(totals_cash(totals)));
    return json_with_tallies(object, totals->tallies);
}

static json_t *list_numbers(const int64_t *numbers, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, json_integer(numbers[i]));
    }
    return list;
}

static json_t *list_currencies(const ByCurrency *sums)
{
    json_t *list = json_array();
    for (const CurrencyTotals *item = sums->items; item < sums->items + sums->count; item++) {
        json_array_append_new(
            list, describe(json_pack("{s:o}", "currency", json_text(item->currency.text)),
                           &item->totals));
    }
    return list;
}

static json_t *json_time(const LocalTime *time)
{
    return time->seconds ? json_string(calendar_show(time).text) : json_null();
}

static json_t *describe_undated(const Undated *undated)
{
    if (!undated->any) {
        return json_null();
    }
    return json_pack("{s:I, s:I, s:o, s:o}", "coins", (json_int_t)undated->coins, "coins_counted",
                     (json_int_t)undated->coins_counted, "after", json_time(&undated->after),
                     "before", json_time(&undated->before));
}

static json_t *describe_all(const Ledger *ledger, Span span, const Accounts *accounts)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < ledger_seats_used(ledger, 0); seat++) {
        json_array_append_new(
            seats, describe(json_pack("{s:i}", "seat", seat + 1), &accounts->seats[seat]));
    }
    json_t *games = json_array();
    for (size_t i = 0; i < accounts->game_count; i++) {
        json_array_append_new(
            games, describe(json_pack("{s:o}", "game", json_text(accounts->games[i].name)),
                            &accounts->games[i].totals));
    }
    const bool by_days = span.kind == SPAN_DAYS;
    const int64_t first_day = by_days ? span.first_day : accounts->began.day;
    json_t *all = json_pack(
        "{s:o, s:s, s:o, s:o, s:o, s:s}", "machine",
        json_text(settings_text(&ledger->settings, SETTING_MACHINE_NAME)), "board",
        books_file_kind_name(ledger->kind), "currency", json_text(accounts->currency.text),
        "period", span.kind == SPAN_PERIOD ? json_integer(span.period) : json_null(), "from",
        by_days || accounts->began.seconds ? json_string(calendar_show_day(first_day).text)
                                           : json_null(),
        "to", calendar_show_day(by_days ? span.last_day : accounts->last_day).text);
    json_object_update_new(describe(all, &accounts->all),
                           json_pack("{s:o, s:o, s:o, s:o}", "seats", seats, "by_game", games,
                                     "coins_by_hour", list_numbers(accounts->by_hour, DAY_HOURS),
                                     "coins_by_weekday",
                                     list_numbers(accounts->by_weekday, WEEKDAYS)));
    json_object_set_new(all, "by_currency", list_currencies(&accounts->by_currency));
    json_object_set_new(all, "undated", describe_undated(&accounts->undated));
    return all;
}

static json_t *list_remarks(Statement *statement, const Accounts *accounts)
{
    json_t *list = json_array();
    Translations *words = statement_load_words(statement);
    if (words) {
        const Remarks remarks = remarks_on(words, accounts);
        for (size_t i = 0; i < remarks.count; i++) {
            json_array_append_new(list, json_text(remarks.items[i].text));
        }
    }
    words_free(words);
    return list;
}

/* Those days may have no row in which the file could say it. */
static void warn_if_undated(Statement *statement, Span span)
{
    const Undated undated = hours_undated(&statement->database, &statement->ledger.settings, span);
    Translations *words = undated.any ? statement_load_words(statement) : NULL;
    if (words) {
        log_warning("%s", remark_undated(words, &undated).text);
    }
    words_free(words);
}

int command_accounts(int argc, char **argv)
{
    When when = {0};
    bool json = false;
    const Arguments arguments =
        arguments_read(argc, argv, OPTIONS(WHEN_OPTIONS(when), {"json", .given = &json}), 0);
    Statement statement;
    const Span span = open_span(&statement, &arguments, &when);
    const Accounts accounts = statement_accounts(&statement, span);
    Buffer out = {0};
    json_t *notes = list_remarks(&statement, &accounts);
    if (json) {
        json_t *all = describe_all(&statement.ledger, span, &accounts);
        json_object_set(all, "notes", notes);
        add_json(&out, all);
    } else {
        add_table(&out, &statement.ledger, span, &accounts);
        for (size_t i = 0; i < json_array_size(notes); i++) {
            buffer_print(&out, "\n%s\n", json_string_value(json_array_get(notes, i)));
        }
    }
    json_decref(notes);
    return finish_reading(&statement.database, &out, NULL);
}

int command_export(int argc, char **argv)
{
    When when = {0};
    const char *name = CSV_TABLES[CSV_HOURS];
    const char *path = NULL;
    bool semicolons = false;
    const Arguments arguments = arguments_read(
        argc, argv,
        OPTIONS(WHEN_OPTIONS(when), {"table", .value = &name}, {"output", 'o', .value = &path},
                {"semicolons", .given = &semicolons}),
        0);
    size_t table = 0;
    Error error;
    if (!text_choose(name, CSV_TABLES, CSV_TABLE_COUNT, &table, &error)) {
        cli_usage_error("--table: %s", error.text);
    }
    Statement statement;
    const Span span = open_span(&statement, &arguments, &when);
    if (!csv_suits((CsvTable)table, span)) {
        cli_usage_error("the table '%s' cannot be cut by days; --table seats can", name);
    }
    warn_if_undated(&statement, span);
    Buffer out = {0};
    csv_write(&out, &statement, (CsvTable)table, span, semicolons);
    return finish_reading(&statement.database, &out, path);
}

int command_report(int argc, char **argv)
{
    When when = {0};
    const char *path = NULL;
    const Arguments arguments =
        arguments_read(argc, argv, OPTIONS(WHEN_OPTIONS(when), {"output", 'o', .value = &path}), 0);
    Statement statement;
    const Span span = open_span(&statement, &arguments, &when);
    Buffer out = {0};
    html_write(&out, &statement, span);
    return finish_reading(&statement.database, &out, path);
}
