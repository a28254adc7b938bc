/* The books as CSV: RFC 4180 in UTF-8, after the BOM without which Excel garbles all but ASCII.
 * Times are the cabinet's. Every row names the machine, so that many cabinets' files can be joined.
 */
#pragma once

#include "app/reports/statement.h"

typedef enum CsvTable {
    CSV_HOURS,
    CSV_DAYS,
    CSV_SEATS,
    CSV_PERIODS,
    CSV_FAULTS,
    CSV_SETTINGS,
    CSV_TABLE_COUNT,
} CsvTable;

extern const char *const CSV_TABLES[CSV_TABLE_COUNT];

/* Whether the table can be cut exactly to such a span: a period cannot be cut by days. */
bool csv_suits(CsvTable table, Span span);

/* `semicolons` is for spreadsheets that write a decimal comma, which it gives too. */
void csv_write(Buffer *out, Statement *statement, CsvTable table, Span span, bool semicolons);
