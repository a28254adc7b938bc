/* The figures that an owner reads, worked out and written the same way in every report. */
#pragma once

#include "app/books/accounts.h"

typedef enum Figure {
    FIGURE_INCOME,
    FIGURE_COINS,
    FIGURE_SERVICE_CREDITS,
    FIGURE_GAMES,
    FIGURE_TICKETS,
    FIGURE_TICKETS_PAID,
    FIGURE_TICKETS_PER_COIN,
    FIGURE_MINUTES_PER_GAME,
    FIGURE_TICKET_COST,
    FIGURE_PAYOUT,
    FIGURE_COUNT,
} Figure;

typedef struct FigureInfo {
    const char *name;
    const char *title;
    int decimals;
} FigureInfo;

typedef struct FigureText {
    char text[40];
} FigureText;

extern const FigureInfo FIGURES[FIGURE_COUNT];

/* Negative where there is nothing to divide by, or a ticket has no value. */
double figure_value(Figure figure, const Totals *totals);

/* "1234.50", or "" for a negative one. */
FigureText figure_show(Figure figure, const Totals *totals);

/* "1234.50" for so many hundredths. */
FigureText figure_money(int64_t hundredths);

/* "1,234.50", or a dash for "". */
FigureText figure_group(FigureText plain);
