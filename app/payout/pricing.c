#include "app/payout/pricing.h"

#include <string.h>

#include "app/money/readings.h"
#include "common/base/text.h"

/* Puts in coin after coin, as far as any bonus can lie and the seat takes them. */
static Deal best_deal(const Settings *settings)
{
    Ledger ledger = {.settings = *settings};
    const Account *account = &ledger.accounts[0];
    Deal best = {settings->values[SETTING_COINS_PER_CREDIT], 1};
    for (uint32_t coins = 1; coins <= setting_info(SETTING_BONUS_1_COINS)->high &&
                             account_credits(account) < settings->values[SETTING_CREDIT_CAP];
         coins++) {
        FaultNote note;
        ledger_read_counters(&ledger, &(CounterReading){.counts.taken = {coins}, .allowance = 1},
                             &note);
        if (account_credits(account) * best.coins > best.credits * coins) {
            best = (Deal){coins, account_credits(account)};
        }
    }
    return best;
}

Pricing pricing_new(const Settings *settings, const GameType *type)
{
    return (Pricing){*settings, type, best_deal(settings)};
}

int64_t pricing_tickets(const Pricing *pricing, const Sample *sample)
{
    Ledger ledger = {.settings = pricing->settings};
    text_copy(ledger.game, sizeof ledger.game, pricing->type->name);
    for (size_t at = 0; at < sample->points.size; at += sizeof(uint32_t)) {
        Progress game = {0};
        memcpy(&game.points, sample->points.data + at, sizeof game.points);
        ledger_give_service_credit(&ledger, 0);
        ledger_buy(&ledger, 0, 0);
        ledger_play(&ledger, 0, game);
        ledger_end_game(&ledger, 0);
    }
    const int64_t *tallies = ledger.accounts[0].tallies;
    return tallies[TALLY_TICKETS_WON] + tallies[TALLY_TICKETS_MERCY];
}

double pricing_tickets_per_credit(const Pricing *pricing, const Sample *samples, size_t count)
{
    double sum = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        if (sample_credits(sample) > 0) {
            sum += (double)pricing_tickets(pricing, sample) / (double)sample_credits(sample);
        }
    }
    return sum / (double)count;
}

double pricing_tickets_per_coin(const Pricing *pricing, const Sample *samples, size_t count)
{
    if (pricing->settings.values[SETTING_FREE_PLAY] || pricing->deal.coins == 0) {
        return -1;
    }
    return pricing_tickets_per_credit(pricing, samples, count) * (double)pricing->deal.credits /
           (double)pricing->deal.coins;
}

double pricing_percent(const Pricing *pricing, const Sample *samples, size_t count)
{
    const uint32_t *values = pricing->settings.values;
    const double tickets = pricing_tickets_per_coin(pricing, samples, count);
    if (tickets < 0 || values[SETTING_TICKET_VALUE] == 0) {
        return -1;
    }
    /* Ten-thousandths over hundredths are per cent. */
    return tickets * values[SETTING_TICKET_VALUE] / values[SETTING_COIN_VALUE];
}

RateResult pricing_can_find_rate(const Settings *settings)
{
    if (!settings->values[SETTING_TICKETS] || settings->values[SETTING_FREE_PLAY]) {
        return RATE_NO_PAYOUT;
    }
    return settings->values[SETTING_TICKET_VALUE] > 0 ? RATE_FOUND : RATE_NO_VALUE;
}

RateResult pricing_find_rate(Pricing *pricing, const Sample *samples, size_t count, double percent)
{
    const RateResult obstacle = pricing_can_find_rate(&pricing->settings);
    if (obstacle != RATE_FOUND) {
        return obstacle;
    }
    const Setting setting = setting_of_rate(pricing->type);
    uint32_t *rate = &pricing->settings.values[setting];
    /* The cost never rises with the rate, so halving finds it. */
    uint32_t low = 1;
    uint32_t high = setting_info(setting)->high;
    while (low < high) {
        *rate = low + (high - low) / 2;
        if (pricing_percent(pricing, samples, count) > percent) {
            low = *rate + 1;
        } else {
            high = *rate;
        }
    }
    *rate = low;
    const double reached = pricing_percent(pricing, samples, count);
    if (reached > percent) {
        return RATE_MERCY_ABOVE;
    }
    return low == 1 && reached < percent ? RATE_CAPPED : RATE_FOUND;
}
