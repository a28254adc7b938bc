#include "app/reports/csv.h"

#include <inttypes.h>
#include <string.h>

#include "app/books/schema.h"

const char *const CSV_TABLES[CSV_TABLE_COUNT] = {"hours",   "days",   "seats",
                                                 "periods", "faults", "settings"};

typedef struct CsvWriter {
    Buffer *out;
    Statement *statement;
    char separator;
    bool has_day;
    int64_t day;
    Totals day_totals;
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

static void add_time(CsvWriter *csv, int64_t seconds)
{
    /* A period that is open has no end, and its cell stays empty. */
    if (seconds != 0) {
        const LocalTime time = calendar_at(&csv->statement->ledger.settings, seconds);
        buffer_print(csv->out, "%s:%02u", calendar_show(&time).text, time.second);
    }
    add_text(csv, "");
}

static void add_setting(CsvWriter *csv, Setting setting)
{
    add_text(csv, settings_text(&csv->statement->ledger.settings, setting));
}

static void end_row(CsvWriter *csv)
{
    buffer_truncate(csv->out, csv->out->size - 1);
    buffer_print(csv->out, "\r\n");
}

static void end_with_machine(CsvWriter *csv)
{
    add_setting(csv, SETTING_MACHINE_NAME);
    end_row(csv);
}

static void end_with_totals(CsvWriter *csv, const Totals *totals)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        add_number(csv, totals->tallies[tally]);
    }
    const int64_t income = totals->tallies[TALLY_INCOME];
    buffer_print(csv->out, "%" PRId64 "%c%02" PRId64 "%c", income / 100,
                 csv->separator == ';' ? ',' : '.', income % 100, csv->separator);
    add_setting(csv, SETTING_CURRENCY);
    end_with_machine(csv);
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
        add_text(csv, "income");
        add_text(csv, "currency");
    }
    add_text(csv, "machine");
    end_row(csv);
}

static void add_hour(void *context, const HourRecord *hour)
{
    add_time(context, hour->start.seconds);
    add_number(context, hour->seat + 1);
    add_text(context, hour->game);
    end_with_totals(context, &hour->totals);
}

static void end_day(CsvWriter *csv)
{
    if (csv->has_day) {
        add_text(csv, calendar_show_day(csv->day).text);
        end_with_totals(csv, &csv->day_totals);
    }
    csv->day_totals = (Totals){0};
}

static void add_to_day(void *context, const HourRecord *hour)
{
    CsvWriter *csv = context;
    if (hour->start.day != csv->day) {
        end_day(csv);
    }
    csv->has_day = true;
    csv->day = hour->start.day;
    totals_add(&csv->day_totals, &hour->totals);
}

static void add_seats(CsvWriter *csv, Span span)
{
    const Accounts accounts = statement_accounts(csv->statement, span);
    for (int seat = 0; seat < ledger_seats_used(&csv->statement->ledger, 0); seat++) {
        add_number(csv, seat + 1);
        end_with_totals(csv, &accounts.seats[seat]);
    }
}

static void add_periods(CsvWriter *csv, Span span)
{
    for (int64_t period = 1; period <= csv->statement->ledger.periods + 1; period++) {
        if (span.kind != SPAN_PERIOD || span.period == period) {
            const Accounts accounts =
                statement_accounts(csv->statement, (Span){SPAN_PERIOD, .period = period});
            add_number(csv, period);
            add_time(csv, accounts.began.seconds);
            add_time(csv, accounts.ended.seconds);
            end_with_totals(csv, &accounts.all);
        }
    }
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
    return span.kind == SPAN_PERIOD ? table != CSV_HOURS && table != CSV_DAYS
                                    : span.kind == SPAN_LIFE || table != CSV_PERIODS;
}

void csv_write(Buffer *out, Statement *statement, CsvTable table, Span span, bool semicolons)
{
    CsvWriter csv = {out, statement, .separator = semicolons ? ';' : ','};
    /* Excel takes a file without a byte-order mark for the local code page. */
    buffer_print(out, "\xEF\xBB\xBF");
    add_heading(&csv, table);
    switch (table) {
    case CSV_HOURS:
    case CSV_DAYS:
        accounts_visit(&statement->database, &statement->ledger.settings, span,
                       table == CSV_HOURS ? add_hour : add_to_day, &csv);
        end_day(&csv);
        break;
    case CSV_SEATS:
        add_seats(&csv, span);
        break;
    case CSV_PERIODS:
        add_periods(&csv, span);
        break;
    case CSV_FAULTS:
        statement_read_log(statement, "faults", LOG_WIDTH, span, add_log_row, &csv);
        break;
    default:
        statement_read_log(statement, "setting_changes", CHANGE_WIDTH, span, add_log_row, &csv);
    }
}
