/* What the menu remembers of a change of settings that is being checked, and of its payout page. */
#pragma once

#include "app/payout/forecaster.h"
#include "app/payout/guard.h"
#include "app/payout/pricing.h"

typedef struct PendingChange {
    Settings settings;
    uint32_t games_left; /* as guard_games() has them; 0 when nothing is being checked */
    SurveyKind survey;   /* that the first of them waits for */
    PayoutVerdict worst;
    Error unchecked;    /* why a game could not be played; otherwise empty */
    bool is_unattended; /* the menu has been closed since */
} PendingChange;

enum { FORECAST_SKILLS = 3 };

/* What one rate would pay. A figure is negative where there is none. */
typedef struct RateForecast {
    uint32_t rate;
    double tickets_per_coin;
    double percent;
    double skill_percents[FORECAST_SKILLS];
} RateForecast;

typedef struct PayoutPage {
    int game;          /* among games_at() */
    int percent_index; /* the wanted share, less one */
    bool is_started;
    bool is_ready; /* the bots have played, and the rest holds */
    float progress;
    RateResult result;
    RateForecast present;
    RateForecast proposed;
} PayoutPage;
