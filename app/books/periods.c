#include "app/books/periods.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/books/schema.h"

typedef struct Closing {
    Database *database;
    Row start;
    int64_t rows;
} Closing;

static void list_tallies(Buffer *sql, const char *before, const char *after)
{
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        buffer_print(sql, ", %s%s%s", before, TALLY_NAMES[tally], after);
    }
}

int64_t periods_closed_at(Database *database, int64_t period)
{
    char sql[96];
    snprintf(sql, sizeof sql, "SELECT closed FROM periods WHERE period = %" PRId64, period);
    return database_number(database, sql);
}

static void read_open(Database *database, RowVisitor visit, void *context)
{
    Buffer sql = {0};
    buffer_print(&sql, "SELECT seat, game");
    list_tallies(&sql, "sum(", ")");
    buffer_print(&sql, " FROM (SELECT seat, game");
    list_tallies(&sql, "", "");
    buffer_print(&sql, " FROM hours UNION ALL SELECT seat, game");
    list_tallies(&sql, "-", "");
    /* With GROUP BY, SQLite has read all before it gives the first row, so `visit` may write. */
    buffer_print(&sql, " FROM periods) GROUP BY seat, game");
    database_query(database, buffer_text(&sql), NULL, visit, context);
    buffer_free(&sql);
}

void periods_read(Database *database, int64_t period, RowVisitor visit, void *context)
{
    if (period > database_number(database, "SELECT periods FROM books")) {
        read_open(database, visit, context);
        return;
    }
    Buffer sql = {0};
    buffer_print(&sql, "SELECT seat, game");
    list_tallies(&sql, "", "");
    buffer_print(&sql, " FROM periods WHERE period = %" PRId64, period);
    database_query(database, buffer_text(&sql), NULL, visit, context);
    buffer_free(&sql);
}

static void put_row(Closing *closing, const Row *sums)
{
    Row row = closing->start;
    for (size_t i = 0; row.count < PERIOD_WIDTH; i++) {
        row.cells[row.count++] = sums->cells[i];
    }
    database_put(closing->database, "periods", &row);
    closing->rows++;
}

static void put_if_any(void *context, const Row *sums)
{
    bool any = false;
    for (size_t i = sums->count - TALLY_COUNT; i < sums->count; i++) {
        any |= sums->cells[i].number != 0;
    }
    if (any) {
        put_row(context, sums);
    }
}

int64_t periods_close(Database *database, int64_t period, const char *game, int64_t seconds)
{
    Closing closing = {.database = database};
    row_add(&closing.start, period);
    row_add(&closing.start, seconds);
    read_open(database, put_if_any, &closing);
    if (closing.rows == 0) {
        put_row(&closing, &(Row){.cells = {{.number = 1}, {.text = game}}});
    }
    return closing.rows;
}
