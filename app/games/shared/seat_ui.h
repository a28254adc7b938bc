/* What every game tells a seat, whether or not it has lanes. */
#pragma once

#include "app/games/shared/transform.h"

/* The keys of the three steps towards a game. {1} is the number of coins. */
typedef struct PayWords {
    const char *insert_coin;
    const char *insert_coins;
    const char *press_fire;
} PayWords;

/* To press fire, or how many coins a credit still takes. */
Phrase seat_how_to_pay(const Translations *words, const PayWords *keys, const Purse *purse);

/* A number under its label, each shrunk to `width` if need be. */
typedef struct Readout {
    const char *label;
    uint32_t number;
    Colour colour;
    float size; /* of the number */
    float width;
} Readout;

/* `at` is the middle of the label. */
void seat_draw_readout(const Transform *transform, Vec2 at, Readout readout);

/* "100 POINTS = 1 TICKET", or nothing for 0. */
Phrase seat_rate(const Translations *words, uint32_t points_per_ticket);
