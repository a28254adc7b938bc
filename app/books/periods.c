#include "app/books/periods.h"

#include "app/books/tables.h"
#include "app/books/timeline.h"

void periods_close(Database *database, int64_t period, const Closing *closing)
{
    const Row row = {{[PERIOD_NUMBER] = {.number = period},
                      [PERIOD_CLOSED] = {.number = closing->seconds},
                      [PERIOD_STRETCH] = {.number = closing->stretch},
                      [PERIOD_FAULTS] = {.number = closing->fault_count},
                      [PERIOD_CHANGES] = {.number = closing->change_count}},
                     PERIOD_WIDTH};
    database_put(database, "periods", &row);
}

static void take_closing(void *context, const Row *row)
{
    const Cell *cells = row->cells;
    *(Closing *)context = (Closing){cells[PERIOD_CLOSED].number, cells[PERIOD_STRETCH].number,
                                    cells[PERIOD_FAULTS].number, cells[PERIOD_CHANGES].number};
}

Closing periods_closing(Database *database, int64_t period)
{
    Closing closing = {0};
    database_read(database, "periods", PERIOD_WIDTH, "WHERE period = ?",
                  &(Row){{{.number = period}}, 1}, take_closing, &closing);
    Timeline timeline = timeline_read(database);
    closing.seconds = timeline_place(&timeline, closing.stretch, closing.seconds);
    timeline_free(&timeline);
    return closing;
}
