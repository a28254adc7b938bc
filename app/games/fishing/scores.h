/* The best games that this table has seen. They are only shown, and decide nothing. */
#pragma once

#include "common/base/bytes.h"

enum { HIGH_SCORE_COUNT = 5 };

typedef struct HighScore {
    uint32_t points; /* 0 for a place that nobody has taken */
    uint8_t seat;
} HighScore;

/* Best first. Zeroed, it is empty. */
typedef struct HighScores {
    HighScore places[HIGH_SCORE_COUNT];
} HighScores;

/* Returns the place that it took, from 1; or 0. Of equal scores the earlier stays ahead. */
uint32_t scores_add(HighScores *scores, HighScore score);

void scores_write(const HighScores *scores, ByteWriter *writer);

/* Bytes that are not a table of this version give an empty one. */
HighScores scores_read(Bytes bytes);
