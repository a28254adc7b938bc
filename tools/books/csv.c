/* RFC 4180, with times in UTC. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "app/books/schema.h"
#include "app/books/verify.h"
#include "tools/books/commands.h"

enum { HOURS, FAULT_LOG, CHANGES };

const char *const CSV_TABLES[CSV_TABLE_COUNT] = {"hours", "faults", "settings"};

static void print_text(const char *text)
{
    /* A spreadsheet would run a cell that starts with one of these, in quotes or not. */
    const bool formula = *text && strchr("=+-@\t\r", *text);
    const bool quoted = formula || text[strcspn(text, ",;\"\r\n")] != '\0';
    printf("%s%s", quoted ? "\"" : "", formula ? "'" : "");
    for (; *text; text++) {
        if (*text == '"') {
            putchar('"');
        }
        putchar(*text);
    }
    fputs(quoted ? "\"" : "", stdout);
}

/* `context` is the index of the row's time, which is the first cell to print. */
static void print_row(void *context, const Row *row)
{
    const size_t first = *(const size_t *)context;
    const time_t time = row->cells[first].number;
    struct tm parts = {0};
    char stamp[48] = "";
    if (gmtime_r(&time, &parts)) {
        strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S", &parts);
    }
    fputs(stamp, stdout);
    for (size_t i = first + 1; i < row->count; i++) {
        putchar(',');
        if (row->cells[i].text) {
            print_text(row->cells[i].text);
        } else {
            printf("%" PRId64, row->cells[i].number);
        }
    }
    fputs("\r\n", stdout);
}

void csv_print(Database *database, size_t table)
{
    /* Half a table would pass for a whole one. */
    books_verify(database);
    if (!database_ok(database)) {
        return;
    }
    size_t first = 0;
    if (table == HOURS) {
        fputs("hour_utc,seat,game", stdout);
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            printf(",%s", TALLY_NAMES[tally]);
        }
        fputs("\r\n", stdout);
        first = HOUR_START;
        database_read(database, "hours", HOUR_WIDTH, "ORDER BY hour, seat, game", NULL, print_row,
                      &first);
    } else if (table == FAULT_LOG) {
        fputs("time_utc,code,seat,game,detail\r\n", stdout);
        first = LOG_TIME;
        database_read(database, "faults", LOG_WIDTH, "ORDER BY id", NULL, print_row, &first);
    } else {
        fputs("time_utc,setting,old_value,new_value\r\n", stdout);
        first = CHANGE_TIME;
        database_read(database, "setting_changes", CHANGE_WIDTH, "ORDER BY id", NULL, print_row,
                      &first);
    }
}
