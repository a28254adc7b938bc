/* What a player can take home from a game that has ended. */
#pragma once

#include "app/rankings/scores.h"

enum {
    QR_SIDE_LIMIT = 64,                           /* modules, which hold some 320 bytes */
    SCORE_CARD_WAIT_TICKS = 3 * TICKS_PER_SECOND, /* in which the game has its own last word */
    SCORE_CARD_TICKS = 25 * TICKS_PER_SECOND,     /* from the end of the game */
};

typedef struct QrCode {
    uint8_t side;                 /* in modules, with no margin; 0 for none */
    uint64_t rows[QR_SIDE_LIMIT]; /* bit 0 is the left module, and 1 is dark */
} QrCode;

typedef struct ScoreCard {
    uint32_t number; /* that its request had; 0 for none */
    uint32_t points;
    RankSpan span;  /* the longest in which it has a place */
    uint32_t place; /* from 1, or 0 if it has none in any */
    QrCode code;
} ScoreCard;

/* It has no side if the text is too long. */
QrCode qr_code_of(const char *text);

/* Sets the place that the card's score now has in the table. */
void score_card_rank(ScoreCard *card, const ScoreTable *table, const Score *score);
