#include "app/reports/figures.h"

#include <stdio.h>
#include <string.h>

const FigureInfo FIGURES[FIGURE_COUNT] = {
    [FIGURE_INCOME] = {"income", "Income", 2},
    [FIGURE_COINS] = {"coins", "Coins", 0},
    [FIGURE_SERVICE_CREDITS] = {"credits_service", "Service credits", 0},
    [FIGURE_GAMES] = {"games", "Games", 0},
    [FIGURE_TICKETS] = {"tickets", "Tickets won", 0},
    [FIGURE_TICKETS_PAID] = {"tickets_paid", "Tickets dispensed", 0},
    [FIGURE_TICKETS_PER_COIN] = {"tickets_per_coin", "Tickets per coin", 2},
    [FIGURE_MINUTES_PER_GAME] = {"minutes_per_game", "Minutes per game", 1},
    [FIGURE_TICKET_COST] = {"ticket_cost", "Ticket cost", 2},
    [FIGURE_PAYOUT] = {"payout_percent", "Payout %", 1},
};

double figure_value(Figure figure, const Totals *totals)
{
    const int64_t *tallies = totals->tallies;
    const double values[FIGURE_COUNT] = {
        [FIGURE_INCOME] = (double)tallies[TALLY_INCOME] / 100,
        [FIGURE_COINS] = (double)tallies[TALLY_COINS],
        [FIGURE_SERVICE_CREDITS] = (double)tallies[TALLY_CREDITS_SERVICE],
        [FIGURE_GAMES] = (double)tallies[TALLY_GAMES],
        [FIGURE_TICKETS] = (double)totals_tickets(totals),
        [FIGURE_TICKETS_PAID] = (double)tallies[TALLY_TICKETS_PAID],
        [FIGURE_TICKETS_PER_COIN] = totals_tickets_per_coin(totals),
        [FIGURE_MINUTES_PER_GAME] = totals_seconds_per_game(totals) / 60,
        [FIGURE_TICKET_COST] = (double)totals_ticket_cost(totals) / COST_SCALE,
        [FIGURE_PAYOUT] = totals_payout_percent(totals),
    };
    return values[figure];
}

FigureText figure_show(Figure figure, const Totals *totals)
{
    const double value = figure_value(figure, totals);
    FigureText shown = {""};
    if (value >= 0) {
        snprintf(shown.text, sizeof shown.text, "%.*f", FIGURES[figure].decimals, value);
    }
    return shown;
}

FigureText figure_money(int64_t hundredths)
{
    return figure_show(FIGURE_INCOME, &(Totals){.tallies[TALLY_INCOME] = hundredths});
}

FigureText figure_group(FigureText plain)
{
    const size_t digits = strcspn(plain.text, ".");
    FigureText grouped = {"-"};
    for (size_t from = 0, to = 0; plain.text[from] && to + 2 < sizeof grouped.text; from++) {
        if (from > 0 && from < digits && (digits - from) % 3 == 0) {
            grouped.text[to++] = ',';
        }
        grouped.text[to++] = plain.text[from];
    }
    return grouped;
}
