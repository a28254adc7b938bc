#include "app/books/ticket_value.h"

#include "app/books/totals.h"

typedef struct FirstValue {
    const char *currency;
    int64_t value;
} FirstValue;

static void take_value(void *context, const Row *row)
{
    FirstValue *first = context;
    if (first->value == 0 && currency_is(row_text(row, 0), first->currency)) {
        first->value = row->cells[1].number;
    }
}

int64_t ticket_value_first(Database *database, const Settings *settings, const char *currency)
{
    FirstValue first = {currency, 0};
    /* Beside min(), SQLite takes the other cells from the row that has the least. */
    database_query(
        database,
        "SELECT currency, ticket_cost_ten_thousandths / tickets_costed, min(hour) AS first"
        "    FROM hours WHERE tickets_costed > 0 GROUP BY currency ORDER BY first",
        NULL, take_value, &first);
    if (first.value == 0 && currency_is(currency, settings_text(settings, SETTING_CURRENCY))) {
        return settings->values[SETTING_TICKET_VALUE];
    }
    return first.value;
}
