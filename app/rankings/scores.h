/* The best scores of a venue, and the names that are struck out. What a table holds does not depend
 * on the order in which it was told, or on how often, so cabinets agree once each has heard all. */
#pragma once

#include "app/games/shared/ranking.h"
#include "app/settings/table.h"

enum {
    SCORE_GAME_SIZE = 24,
    SCORE_DAYS =
        10, /* that a game's rankings are kept for: a week, and some room for wrong clocks */
    SCORE_LIMIT = SETTING_GAME_LIMIT * (SCORE_DAYS + 1) * RANKING_SIZE,
    NO_DAY = 0, /* of a score that a game had in its own ranking, which has no dates */
    LAST_DAY = 99999,
};

typedef struct Score {
    char game[SCORE_GAME_SIZE];
    uint32_t points;
    char initials[INITIAL_COUNT + 1];
    uint32_t day; /* by its cabinet's clock, since 1970 */
    uint32_t second;
    uint8_t seat;
    char cabinet[SETTING_TEXT_SIZE]; /* its machine_name */
    bool is_own;                     /* it was played here; no other cabinet is told this */
} Score;

/* By game, and then best first. Zeroed, it is empty. */
typedef struct ScoreTable {
    Score items[SCORE_LIMIT + 1];
    size_t count;
    Strikes strikes;
} ScoreTable;

typedef enum RankSpan { RANK_TODAY, RANK_WEEK, RANK_EVER, RANK_SPAN_COUNT } RankSpan;

/* "today", "week" and "ever", for the keys of words. */
extern const char *const RANK_SPAN_NAMES[RANK_SPAN_COUNT];

/* Best first, and then NULL for each place that is not taken. */
typedef struct BestScores {
    const Score *places[RANKING_SIZE];
} BestScores;

/* Keeps it if it has a place of all time, or on one of the days that lie nearest to `today`. */
void scores_add(ScoreTable *table, const Score *score, uint32_t today);

/* A week begins on Monday. */
BestScores scores_best(const ScoreTable *table, const char *game, RankSpan span, uint32_t today);

/* From 1, or 0 if it has none. */
uint32_t scores_place(const ScoreTable *table, const Score *score, RankSpan span, uint32_t today);

/* Leaves those that were played here, and the strikes. */
void scores_forget_others(ScoreTable *table);
