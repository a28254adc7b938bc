#include "app/books/device_rows.h"

#include "app/books/tables.h"
#include "common/base/memory.h"
#include "common/base/text.h"

/* Every device has the same number of rows in each table, so that none can go missing unseen. */
typedef struct DeviceTable {
    const char *name;
    size_t width;
    size_t rows_each;
    void (*fill)(Row *row, const DeviceBook *book, size_t index);
    void (*take)(const Row *row, DeviceBook *book, size_t index);
} DeviceTable;

typedef struct DeviceLoading {
    const DeviceTable *table;
    Ledger *ledger;
    size_t rows;
} DeviceLoading;

static void fill_device(Row *row, const DeviceBook *book, size_t index)
{
    (void)index;
    row_add_text(row, book->name);
    row_add(row, book->counts.identity);
    row_add(row, book->counts.cursor);
    row_add(row, book->restored);
    row_add(row, book->unclaimed);
    row_add(row, book->claimants);
}

static void take_device(const Row *row, DeviceBook *book, size_t index)
{
    (void)index;
    text_copy(book->name, sizeof book->name, row_text(row, DEVICE_NAME));
    book->counts.identity = (uint32_t)row->cells[DEVICE_IDENTITY].number;
    book->counts.cursor = (uint32_t)row->cells[DEVICE_CURSOR].number;
    book->restored = row->cells[DEVICE_RESTORED].number;
    book->unclaimed = row->cells[DEVICE_UNCLAIMED].number;
    book->claimants = (uint16_t)row->cells[DEVICE_CLAIMANTS].number;
}

static void fill_channel(Row *row, const DeviceBook *book, size_t channel)
{
    const MoneyChannel *terms = &book->counts.channels[channel];
    row_add(row, (int64_t)channel + 1);
    row_add(row, terms->seats);
    row_add(row, terms->kind);
    row_add(row, terms->value);
    row_add(row, book->counts.taken[channel]);
    row_add(row, book->booked[channel]);
}

static void take_channel(const Row *row, DeviceBook *book, size_t channel)
{
    book->counts.channels[channel] = (MoneyChannel){(uint32_t)row->cells[CHANNEL_VALUE].number,
                                                    (uint16_t)row->cells[CHANNEL_SEATS].number,
                                                    (uint16_t)row->cells[CHANNEL_KIND].number};
    book->counts.taken[channel] = (uint32_t)row->cells[CHANNEL_TAKEN].number;
    book->booked[channel] = row->cells[CHANNEL_BOOKED].number;
}

static void fill_place(Row *row, const DeviceBook *book, size_t seat)
{
    row_add(row, (int64_t)seat + 1);
    row_add(row, book->counts.tickets[seat]);
    for (size_t audit = 0; audit < AUDIT_COUNT; audit++) {
        row_add(row, book->counts.audits[seat][audit]);
    }
}

static void take_place(const Row *row, DeviceBook *book, size_t seat)
{
    book->counts.tickets[seat] = (uint32_t)row->cells[PLACE_TICKETS].number;
    for (size_t audit = 0; audit < AUDIT_COUNT; audit++) {
        book->counts.audits[seat][audit] = (uint32_t)row->cells[PLACE_AUDITS + audit].number;
    }
}

static const DeviceTable TABLES[] = {
    {"devices", DEVICE_WIDTH, 1, fill_device, take_device},
    {"channels", CHANNEL_WIDTH, MONEY_CHANNEL_LIMIT, fill_channel, take_channel},
    {"device_seats", PLACE_WIDTH, SEAT_LIMIT, fill_place, take_place},
};

static void take_row(void *context, const Row *row)
{
    DeviceLoading *loading = context;
    const size_t device = loading->rows / loading->table->rows_each;
    /* The rows come in order, so one that is out of place leaves the count short. */
    if (device < DEVICE_BOOK_LIMIT && row->cells[DEVICE_NUMBER].number == (int64_t)device + 1) {
        loading->table->take(row, &loading->ledger->devices[device],
                             loading->rows++ % loading->table->rows_each);
    }
}

void device_rows_load(Database *database, Ledger *ledger, int64_t count)
{
    for (const DeviceTable *table = TABLES; table < TABLES + COUNT_OF(TABLES); table++) {
        DeviceLoading loading = {table, ledger, 0};
        database_read(database, table->name, table->width, "ORDER BY 2, 3", NULL, take_row,
                      &loading);
        if (loading.rows % table->rows_each != 0 ||
            (int64_t)(loading.rows / table->rows_each) != count) {
            database_fail(database, TROUBLE_DAMAGE, "table %s: a row is missing", table->name);
        }
    }
    ledger->device_count = database_ok(database) ? (size_t)count : 0;
}

/* It has no cells if the ledger has no such device. */
static Row row_of_device(const DeviceTable *table, const Ledger *ledger, size_t device,
                         size_t index)
{
    Row row = {.count = 0};
    if (device < ledger->device_count) {
        row_add(&row, (int64_t)device + 1);
        table->fill(&row, &ledger->devices[device], index);
    }
    return row;
}

void device_rows_put(Database *database, const Ledger *before, const Ledger *after)
{
    for (const DeviceTable *table = TABLES; table < TABLES + COUNT_OF(TABLES); table++) {
        for (size_t i = 0; i < after->device_count * table->rows_each; i++) {
            const Row stored =
                row_of_device(table, before, i / table->rows_each, i % table->rows_each);
            const Row row = row_of_device(table, after, i / table->rows_each, i % table->rows_each);
            database_update(database, table->name, &stored, &row);
        }
    }
}
