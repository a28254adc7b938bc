/* Tells whether new settings would pay out more than they take, so that whoever stores them can ask
 * first. It judges by the best-paid player, since that one will find the table out. */
#pragma once

#include "app/payout/survey.h"

/* What is assumed while ticket_value is not set: so cheap a ticket that no sound setting is asked
 * about, in ten-thousandths. */
enum { CHEAPEST_TICKET = 10 };

typedef struct PayoutVerdict {
    const GameType *type;
    bool is_loss;
    bool is_close; /* the survey was too short to tell */
    bool is_free;  /* nothing is taken; `tickets` are then for a game, and there is no `percent` */
    bool is_assumed; /* at CHEAPEST_TICKET */
    double tickets;  /* for a coin */
    double percent;
} PayoutVerdict;

/* A bit for each of games_at() whose payout the change may move. Those are the games that are on
 * offer, the one that is `running` (or NULL), and any whose own settings change. */
uint32_t guard_games(const Settings *before, const Settings *after, const GameType *running);

/* Start with a SURVEY_PEEK, and take the next kind of survey while the verdict is close. */
PayoutVerdict guard_judge(const Settings *settings, const GameType *type, const Survey *survey);

/* Whichever is the greater loss. A zeroed verdict is none. */
PayoutVerdict guard_worse(PayoutVerdict a, PayoutVerdict b);

/* For the log, once a loss has been confirmed. Its detail gives the figure in English. */
FaultNote guard_note(const PayoutVerdict *verdict);
