#include "tools/books/simulate_report.h"

#include <inttypes.h>

#include "tools/books/arguments.h"

SimulateReport simulate_report_new(void)
{
    return (SimulateReport){.results = json_array(), .games = json_array()};
}

void simulate_report_free(SimulateReport *report)
{
    buffer_free(&report->rows);
    buffer_free(&report->notes);
    json_decref(report->results);
    json_decref(report->games);
}

static double ratio(int64_t amount, int64_t count)
{
    return count > 0 ? (double)amount / (double)count : -1;
}

static void add_column(SimulateReport *report, json_t *result, const char *name, double value)
{
    json_object_set_new(result, name, json_ratio(value));
    if (value < 0) {
        buffer_print(&report->rows, " %9s", "-");
    } else {
        buffer_print(&report->rows, " %9.2f", value);
    }
}

static void add_way(SimulateReport *report, json_t *result, const char *game, const Sample *sample)
{
    Buffer way = {0};
    for (size_t kind = 0; kind < HABIT_KIND_COUNT; kind++) {
        buffer_print(&way, "%s%s", way.size ? ", " : "", sample->way.habits[kind]->name);
    }
    if (sample->players == 1) {
        buffer_print(&way, ", at seat %u", sample->way.seat + 1U);
    }
    json_object_set_new(result, "way", json_string(buffer_text(&way)));
    buffer_print(&report->notes, "%s: the best no-aim way for %u: %s.\n", game, sample->players,
                 buffer_text(&way));
    buffer_free(&way);
}

void simulate_report_row(SimulateReport *report, const Pricing *pricing, const Sample *sample)
{
    const char *game = pricing->type->name;
    const int64_t *tallies = sample->tallies;
    const int64_t coins = tallies[TALLY_COINS];
    const int64_t games = tallies[TALLY_GAMES];
    const int64_t seconds = tallies[TALLY_SECONDS_PLAYED];
    const int64_t shots = tallies[TALLY_SHOTS_USED];
    const int64_t points = tallies[TALLY_POINTS_WON];
    const int64_t tickets = pricing_tickets(pricing, sample);
    Pricing as_paid = *pricing;
    as_paid.deal = (Deal){coins, sample_credits(sample)};
    json_t *result =
        json_pack("{s:s, s:s, s:i, s:I, s:I, s:I, s:I, s:I}", "game", game, "skill",
                  SKILL_NAMES[sample->skill], "players", sample->players, "coins",
                  (json_int_t)coins, "games", (json_int_t)games, "tickets", (json_int_t)tickets,
                  "shots", (json_int_t)shots, "points", (json_int_t)points);
    buffer_print(&report->rows, "%-9s %-7s %7u %7" PRId64, game, SKILL_NAMES[sample->skill],
                 sample->players, coins);
    add_column(report, result, "tickets_per_coin", ratio(tickets, coins));
    add_column(report, result, "minutes_per_coin", ratio(seconds, 60 * coins));
    add_column(report, result, "tickets_per_game", ratio(tickets, games));
    add_column(report, result, "minutes_per_game", ratio(seconds, 60 * games));
    add_column(report, result, "points_per_shot", ratio(points, shots));
    add_column(report, result, "payout_percent", pricing_percent(&as_paid, sample, 1));
    buffer_print(&report->rows, "\n");
    json_object_set_new(result, "tickets_per_shot", json_ratio(ratio(tickets, shots)));
    if (sample->skill == SKILL_NO_AIM) {
        add_way(report, result, game, sample);
    }
    json_array_append_new(report->results, result);
}

void simulate_report_game(SimulateReport *report, const Pricing *pricing, const Sample *samples,
                          size_t count, bool rate_is_new)
{
    const char *game = pricing->type->name;
    const uint32_t rate = settings_points_per_ticket(&pricing->settings, game);
    const double tickets = pricing_tickets_per_coin(pricing, samples, count);
    const double percent = pricing_percent(pricing, samples, count);
    const Deal deal = pricing->deal;
    json_array_append_new(report->games,
                          json_pack("{s:s, s:i, s:o, s:o}", "game", game, "points_per_ticket", rate,
                                    "tickets_per_coin", json_ratio(tickets), "payout_percent",
                                    json_ratio(percent)));
    if (tickets < 0) {
        return;
    }
    Buffer *notes = &report->notes;
    buffer_print(notes, "%s: at %u points a ticket, the average is %.2f tickets a coin", game, rate,
                 tickets);
    if (percent >= 0) {
        buffer_print(notes, ", which cost %.1f%% of takings", percent);
    }
    if (deal.credits * pricing->settings.values[SETTING_COINS_PER_CREDIT] > deal.coins) {
        buffer_print(notes, ", with bonuses at %.2f credits a coin",
                     ratio(deal.credits, deal.coins));
    }
    buffer_print(notes, ".\n");
    if (rate_is_new) {
        buffer_print(notes, "To store that rate: reefcade-books set %s=%u\n",
                     setting_info(setting_of_rate(pricing->type))->name, rate);
    }
}

int simulate_report_finish(const SimulateReport *report, const SimulationPlan *plan, bool json)
{
    Buffer out = {0};
    if (json) {
        add_json(&out,
                 json_pack("{s:i, s:i, s:O, s:O}", "minutes", plan->minutes, "coins_at_a_time",
                           plan->coins, "results", report->results, "games", report->games));
        return finish_with_output(&out, NULL, OUTPUT_TEXT);
    }
    buffer_print(&out,
                 "                                    Tickets   Minutes   Tickets   Minutes"
                 "    Points    Payout\n"
                 "Game      Skill   Players   Coins  per coin  per coin  per game  per game"
                 "  per shot         %%\n%s\n%s",
                 buffer_text(&report->rows), buffer_text(&report->notes));
    if (plan->settings->values[SETTING_TICKET_VALUE] == 0) {
        buffer_print(&out, "Set ticket_value to see the payout in money.\n");
    }
    buffer_print(&out, "Bots only suggest what people will win: check the accounts once open.\n");
    return finish_with_output(&out, NULL, OUTPUT_TEXT);
}
