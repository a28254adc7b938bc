#include "app/reports/csv.h"

#include <inttypes.h>
#include <string.h>

#include "app/books/schema.h"

const char *const CSV_TABLES[CSV_TABLE_COUNT] = {"hours",   "days",   "seats",
                                                 "periods", "faults", "settings"};

typedef struct Sheet {
    Buffer *out;
    Statement *statement;
    char separator;
    bool has_day;
    int64_t day;
    Totals day_totals;
} Sheet;

/* Each cell is followed by a separator, and end_row() takes the last one back. */
static void add_text(Sheet *sheet, const char *text)
{
    /* A spreadsheet would run a cell that starts with one of these, in quotes or not. */
    const bool formula = *text && strchr("=+-@\t\r", *text);
    const bool quoted = formula || text[strcspn(text, ",;\t\"\r\n")] != '\0';
    buffer_print(sheet->out, "%s%s", quoted ? "\"" : "", formula ? "'" : "");
    for (; *text; text++) {
        buffer_print(sheet->out, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    buffer_print(sheet->out, "%s%c", quoted ? "\"" : "", sheet->separator);
}

static void add_number(Sheet *sheet, int64_t number)
{
    buffer_print(sheet->out, "%" PRId64 "%c", number, sheet->separator);
}

static void add_time(Sheet *sheet, int64_t seconds)
{
    if (seconds != 0) {
        const LocalTime time = calendar_at(&sheet->statement->ledger.settings, seconds);
        buffer_print(sheet->out, "%s:%02u", calendar_show(&time).text, time.second);
    }
    add_text(sheet, "");
}

static void add_setting(Sheet *sheet, Setting setting)
{
    add_text(sheet, settings_text(&sheet->statement->ledger.settings, setting));
}

static void end_row(Sheet *sheet)
{
    buffer_truncate(sheet->out, sheet->out->size - 1);
    buffer_print(sheet->out, "\r\n");
}

static void end_with_machine(Sheet *sheet)
{
    add_setting(sheet, SETTING_MACHINE_NAME);
    end_row(sheet);
}

static void end_with_totals(Sheet *sheet, const Totals *totals)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        add_number(sheet, totals->tallies[tally]);
    }
    const int64_t income = totals->tallies[TALLY_INCOME];
    buffer_print(sheet->out, "%" PRId64 "%c%02" PRId64 "%c", income / 100,
                 sheet->separator == ';' ? ',' : '.', income % 100, sheet->separator);
    add_setting(sheet, SETTING_CURRENCY);
    end_with_machine(sheet);
}

static void add_heading(Sheet *sheet, CsvTable table)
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
        add_text(sheet, *name);
    }
    if (table < CSV_FAULTS) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            add_text(sheet, TALLY_NAMES[tally]);
        }
        add_text(sheet, "income");
        add_text(sheet, "currency");
    }
    add_text(sheet, "machine");
    end_row(sheet);
}

static void add_hour(void *context, const HourRecord *hour)
{
    add_time(context, hour->start.seconds);
    add_number(context, hour->seat + 1);
    add_text(context, hour->game);
    end_with_totals(context, &hour->totals);
}

static void end_day(Sheet *sheet)
{
    if (sheet->has_day) {
        add_text(sheet, calendar_show_day(sheet->day).text);
        end_with_totals(sheet, &sheet->day_totals);
    }
    sheet->day_totals = (Totals){0};
}

static void add_to_day(void *context, const HourRecord *hour)
{
    Sheet *sheet = context;
    if (hour->start.day != sheet->day) {
        end_day(sheet);
    }
    sheet->has_day = true;
    sheet->day = hour->start.day;
    totals_add(&sheet->day_totals, &hour->totals);
}

static void add_seats(Sheet *sheet, Span span)
{
    const Accounts accounts = statement_accounts(sheet->statement, span);
    for (int seat = 0; seat < ledger_seats_used(&sheet->statement->ledger, 0); seat++) {
        add_number(sheet, seat + 1);
        end_with_totals(sheet, &accounts.seats[seat]);
    }
}

static void add_periods(Sheet *sheet, Span span)
{
    for (int64_t period = 1; period <= sheet->statement->ledger.periods + 1; period++) {
        if (span.kind != SPAN_PERIOD || span.period == period) {
            const Accounts accounts =
                statement_accounts(sheet->statement, (Span){SPAN_PERIOD, .period = period});
            add_number(sheet, period);
            add_time(sheet, accounts.began.seconds);
            add_time(sheet, accounts.ended.seconds);
            end_with_totals(sheet, &accounts.all);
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
    Sheet sheet = {out, statement, .separator = semicolons ? ';' : ','};
    buffer_print(out, "\xEF\xBB\xBF");
    add_heading(&sheet, table);
    switch (table) {
    case CSV_HOURS:
    case CSV_DAYS:
        accounts_visit(&statement->database, &statement->ledger.settings, span,
                       table == CSV_HOURS ? add_hour : add_to_day, &sheet);
        end_day(&sheet);
        break;
    case CSV_SEATS:
        add_seats(&sheet, span);
        break;
    case CSV_PERIODS:
        add_periods(&sheet, span);
        break;
    case CSV_FAULTS:
        statement_read_log(statement, "faults", LOG_WIDTH, span, add_log_row, &sheet);
        break;
    default:
        statement_read_log(statement, "setting_changes", CHANGE_WIDTH, span, add_log_row, &sheet);
    }
}
