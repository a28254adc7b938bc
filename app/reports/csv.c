#include "app/reports/csv.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/books/periods.h"
#include "app/books/schema.h"
#include "app/reports/figures.h"
#include "app/reports/remarks.h"
#include "common/base/memory.h"
#include "common/base/text.h"

const char *const CSV_TABLES[CSV_TABLE_COUNT] = {"hours",   "days",   "seats",
                                                 "periods", "faults", "settings"};

/* The hours of one row of a table, which becomes a row for each currency among them. */
typedef struct CsvGroup {
    bool used;
    LocalTime start; /* these four are of its latest hour */
    uint8_t seat;
    char game[GAME_NAME_SIZE];
    SettingText currency;
    int64_t first_seconds;
    ByCurrency sums;
    bool undated;
    int64_t undated_coins;
} CsvGroup;

typedef struct CsvWriter {
    Buffer *out;
    Statement *statement;
    const Translations *words;
    CsvTable table;
    char separator;
    Undated undated;  /* of the whole span */
    CsvGroup *groups; /* one for each seat or period; for hours and days, the one in hand */
} CsvWriter;

/* Each cell is followed by a separator, and end_row() takes the last one back. */
static void add_text(CsvWriter *csv, const char *text)
{
    /* A spreadsheet would run a cell that starts with one of these, in quotes or not. */
    const bool formula = *text && strchr("=+-@\t\r", *text);
    const bool quoted = formula || text[strcspn(text, ",;\t\"\r\n")] != '\0';
    buffer_print(csv->out, "%s%s", quoted ? "\"" : "", formula ? "'" : "");
    for (; *text; text++) {
        buffer_print(csv->out, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    buffer_print(csv->out, "%s%c", quoted ? "\"" : "", csv->separator);
}

static void add_number(CsvWriter *csv, int64_t number)
{
    buffer_print(csv->out, "%" PRId64 "%c", number, csv->separator);
}

/* `plain` has a decimal point, or is empty. */
static void add_decimal(CsvWriter *csv, const char *plain)
{
    for (; *plain; plain++) {
        buffer_print(csv->out, "%c", *plain == '.' && csv->separator == ';' ? ',' : *plain);
    }
    buffer_print(csv->out, "%c", csv->separator);
}

static void add_time(CsvWriter *csv, int64_t seconds)
{
    const LocalTime time = calendar_at(&csv->statement->ledger.settings, seconds);
    buffer_print(csv->out, "%s:%02u%c", calendar_show(&time).text, time.second, csv->separator);
}

/* A period that is open has no end, and one with nothing in it may have no beginning. */
static void add_time_if_any(CsvWriter *csv, int64_t seconds)
{
    if (seconds != 0) {
        add_time(csv, seconds);
    } else {
        add_text(csv, "");
    }
}

static void end_row(CsvWriter *csv)
{
    buffer_truncate(csv->out, csv->out->size - 1);
    buffer_print(csv->out, "\r\n");
}

static void end_with_machine(CsvWriter *csv)
{
    add_text(csv, settings_text(&csv->statement->ledger.settings, SETTING_MACHINE_NAME));
    end_row(csv);
}

static void add_heading(CsvWriter *csv, CsvTable table)
{
    static const char *const first[CSV_TABLE_COUNT][6] = {
        [CSV_HOURS] = {"hour", "seat", "game"},
        [CSV_DAYS] = {"day"},
        [CSV_SEATS] = {"seat"},
        [CSV_PERIODS] = {"period", "began", "closed"},
        [CSV_FAULTS] = {"time", "code", "seat", "game", "detail"},
        [CSV_SETTINGS] = {"time", "setting", "old_value", "new_value"},
    };
    for (const char *const *name = first[table]; *name; name++) {
        add_text(csv, *name);
    }
    if (table < CSV_FAULTS) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            add_text(csv, TALLY_NAMES[tally]);
        }
        add_text(csv, "undated_coins");
        add_text(csv, "note");
        add_text(csv, "ticket_cost");
        add_text(csv, "payout_percent");
        add_text(csv, "income");
        add_text(csv, "currency");
    }
    add_text(csv, "machine");
    end_row(csv);
}

/* The cells that say which row it is. `index` is the group's. */
static void add_first_cells(CsvWriter *csv, const CsvGroup *group, int64_t index)
{
    Database *database = &csv->statement->database;
    if (csv->table == CSV_HOURS) {
        add_time(csv, group->start.seconds);
        add_number(csv, group->seat + 1);
        add_text(csv, group->game);
    } else if (csv->table == CSV_DAYS) {
        add_text(csv, calendar_show_day(group->start.day).text);
    } else {
        add_number(csv, index + 1);
    }
    if (csv->table == CSV_PERIODS) {
        add_time_if_any(csv, index > 0 ? periods_closing(database, index).seconds
                                       : group->first_seconds);
        add_time_if_any(csv, periods_closing(database, index + 1).seconds);
    }
}

static Phrase note_of(CsvWriter *csv, const CsvGroup *group, int64_t index)
{
    Undated undated = csv->undated;
    if (undated.any && csv->table != CSV_SEATS) {
        const Span span = csv->table == CSV_PERIODS
                              ? (Span){SPAN_PERIOD, .period = index + 1}
                              : (Span){SPAN_DAYS, group->start.day, group->start.day, 0};
        undated = hours_undated(&csv->statement->database, &csv->statement->ledger.settings, span);
    }
    /* An hour that is rightly dated needs no note, if the undated ones are there beside it. */
    if (csv->table == CSV_HOURS && !group->undated && undated.coins == undated.coins_counted) {
        undated.any = false;
    }
    return remark_undated(csv->words, &undated);
}

static void add_rows(CsvWriter *csv, int64_t index)
{
    CsvGroup *group = &csv->groups[index];
    const CurrencyTotals *main = by_currency_settle(
        &group->sums, group->used
                          ? group->currency.text
                          : settings_text(&csv->statement->ledger.settings, SETTING_CURRENCY));
    const Phrase note = note_of(csv, group, index);
    for (size_t i = 0; i < group->sums.count; i++) {
        const CurrencyTotals *item = &group->sums.items[i];
        const int64_t cost = totals_ticket_cost(&item->totals);
        add_first_cells(csv, group, index);
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            add_number(csv, item->totals.tallies[tally]);
        }
        add_number(csv, item == main ? group->undated_coins : 0);
        add_text(csv, note.text);
        /* With all of its decimals, so that the rows add up. */
        add_decimal(csv, cost < 0 ? "" : setting_show_cost(cost).text);
        add_decimal(csv, figure_show(FIGURE_PAYOUT, &item->totals).text);
        add_decimal(csv, figure_show(FIGURE_INCOME, &item->totals).text);
        add_text(csv, item->currency.text);
        end_with_machine(csv);
    }
    *group = (CsvGroup){0};
}

static bool belongs_to(const CsvWriter *csv, const CsvGroup *group, const HourRecord *hour)
{
    if (csv->table == CSV_DAYS) {
        return hour->start.day == group->start.day;
    }
    return hour->start.seconds == group->start.seconds && hour->seat == group->seat &&
           strcmp(hour->game, group->game) == 0 && hour->undated == group->undated;
}

static void add_to_group(void *context, const HourRecord *hour)
{
    CsvWriter *csv = context;
    CsvGroup *group = csv->groups;
    if (csv->table == CSV_SEATS) {
        group += hour->seat;
    } else if (csv->table == CSV_PERIODS) {
        group += hour->period - 1;
    } else if (group->used && !belongs_to(csv, group, hour)) {
        add_rows(csv, 0);
    }
    group->first_seconds = group->used ? group->first_seconds : hour->start.seconds;
    group->used = true;
    group->start = hour->start;
    group->seat = hour->seat;
    text_copy(group->game, sizeof group->game, hour->game);
    text_copy(group->currency.text, sizeof group->currency.text, hour->currency);
    accounts_add_by_currency(&csv->statement->database, &group->sums, hour);
    group->undated |= hour->undated;
    group->undated_coins += hour->undated ? tallies_payments(hour->totals.tallies) : 0;
}

static bool has_row(const CsvWriter *csv, Span span, int64_t index)
{
    const Ledger *ledger = &csv->statement->ledger;
    if (csv->table == CSV_SEATS) {
        return index < ledger_seats_used(ledger, 0);
    }
    if (csv->table == CSV_PERIODS) {
        return span.kind == SPAN_PERIOD ? index + 1 == span.period : index <= ledger->periods;
    }
    return csv->groups[index].used;
}

static void add_tallies(CsvWriter *csv, Span span)
{
    Statement *statement = csv->statement;
    Translations *words = statement_load_words(statement);
    /* Books that have verified have no hour beyond their open period. */
    const int64_t count = SEAT_LIMIT + statement->ledger.periods;
    csv->words = words;
    csv->groups = memory_new((size_t)count, sizeof(CsvGroup));
    csv->undated = hours_undated(&statement->database, &statement->ledger.settings, span);
    hours_visit(&statement->database, &statement->ledger.settings, span, add_to_group, csv);
    for (int64_t index = 0; index < count; index++) {
        if (has_row(csv, span, index)) {
            add_rows(csv, index);
        }
    }
    free(csv->groups);
    words_free(words);
}

static void add_log_row(void *context, const Row *row)
{
    add_time(context, row->cells[LOG_TIME].number);
    for (const Cell *cell = &row->cells[LOG_TIME + 1]; cell < row->cells + row->count; cell++) {
        if (cell->text) {
            add_text(context, cell->text);
        } else {
            add_number(context, cell->number);
        }
    }
    end_with_machine(context);
}

bool csv_suits(CsvTable table, Span span)
{
    return span.kind != SPAN_DAYS || table != CSV_PERIODS;
}

void csv_write(Buffer *out, Statement *statement, CsvTable table, Span span, bool semicolons)
{
    CsvWriter csv = {out, statement, .table = table, .separator = semicolons ? ';' : ','};
    /* Excel takes a file without a byte-order mark for the local code page. */
    buffer_print(out, "\xEF\xBB\xBF");
    add_heading(&csv, table);
    if (table == CSV_FAULTS) {
        statement_read_log(statement, "faults", LOG_WIDTH, span, add_log_row, &csv);
    } else if (table == CSV_SETTINGS) {
        statement_read_log(statement, "setting_changes", CHANGE_WIDTH, span, add_log_row, &csv);
    } else {
        add_tallies(&csv, span);
    }
}
