#include "app/reports/remarks.h"

#include <inttypes.h>

#include "app/reports/figures.h"

static const char *when_key(const Undated *undated)
{
    if (undated->after.seconds) {
        return undated->before.seconds ? "report.undated.between" : "report.undated.after";
    }
    return undated->before.seconds ? "report.undated.before" : "report.undated.unknown";
}

Phrase remark_undated(const Translations *words, const Undated *undated)
{
    if (!undated->any) {
        return (Phrase){""};
    }
    const Phrase when =
        words_fill(words, when_key(undated), "%s\t%s", calendar_show(&undated->after).text,
                   calendar_show(&undated->before).text);
    return words_fill(words, "report.undated", "%s\t%" PRId64 "\t%" PRId64, when.text,
                      undated->coins, undated->coins_counted);
}

static Phrase remark_currencies(const Translations *words, const Accounts *accounts)
{
    Buffer list = {0};
    for (size_t i = 0; i < accounts->by_currency.count; i++) {
        const CurrencyTotals *item = &accounts->by_currency.items[i];
        if (!currency_is(item->currency.text, accounts->currency.text)) {
            buffer_print(&list, "%s%s %s", list.size ? "; " : "",
                         figure_group(figure_show(FIGURE_INCOME, &item->totals)).text,
                         item->currency.text);
        }
    }
    Phrase phrase = {""};
    if (list.size > 0) {
        phrase = words_fill(words, "report.other_currencies", "%s\t%s", accounts->currency.text,
                            buffer_text(&list));
    }
    buffer_free(&list);
    return phrase;
}

static Phrase remark_ticket_value(const Translations *words, const Accounts *accounts)
{
    const Uncosted *uncosted = &accounts->all.uncosted;
    if (uncosted->unvalued > 0) {
        return words_fill(words, "report.unvalued", "%" PRId64 "\t%s", uncosted->unvalued,
                          accounts->currency.text);
    }
    if (uncosted->valued > 0) {
        return words_fill(words, "report.valued_later", "%" PRId64 "\t%s", uncosted->valued,
                          setting_show_cost(uncosted->cost / uncosted->valued).text);
    }
    return (Phrase){""};
}

static Phrase remark_tickets_apart(const Translations *words, const Accounts *accounts)
{
    const int64_t unasked = accounts->all.tallies[TALLY_TICKETS_UNASKED];
    const int64_t estimated = accounts->all.tallies[TALLY_TICKETS_ESTIMATED];
    const int64_t test = accounts->all.tallies[TALLY_TICKETS_TEST];
    if (unasked + estimated + test == 0) {
        return (Phrase){""};
    }
    return words_fill(words, "report.tickets_apart", "%" PRId64 "\t%" PRId64 "\t%" PRId64, unasked,
                      estimated, test);
}

static Phrase remark_held(const Translations *words, const Accounts *accounts)
{
    const int64_t held = accounts->all.tallies[TALLY_TICKETS_HELD];
    const int64_t approved = accounts->all.tallies[TALLY_TICKETS_APPROVED];
    if (held + approved == 0) {
        return (Phrase){""};
    }
    return words_fill(words, "report.held", "%" PRId64 "\t%" PRId64, held, approved);
}

Remarks remarks_on(const Translations *words, const Accounts *accounts)
{
    const Phrase all[REMARK_LIMIT] = {
        remark_undated(words, &accounts->undated), remark_currencies(words, accounts),
        remark_ticket_value(words, accounts), remark_tickets_apart(words, accounts),
        remark_held(words, accounts)};
    Remarks remarks = {0};
    for (size_t i = 0; i < REMARK_LIMIT; i++) {
        if (all[i].text[0]) {
            remarks.items[remarks.count++] = all[i];
        }
    }
    return remarks;
}
