/* The numbers that pop up over catches. Each has a place of its own for as long as it shows, so
 * that none ever hides another. */
#pragma once

#include "app/games/fishing/rules.h"

enum { POPUP_LIMIT = 40, NUMERAL_OVERLAP = 9 }; /* neighbouring numerals share their outlines */

typedef struct Popup {
    uint32_t points;
    uint8_t seat;
    Pose pose;   /* it faces its seat */
    float scale; /* of the numerals, at rest */
    Vec2 reach;  /* from its middle to the edges of its place, along the stage's x and y */
    uint32_t life;
    uint32_t timer; /* it is over at 0 */
} Popup;

typedef struct Popups {
    Popup items[POPUP_LIMIT];
} Popups;

/* Shows `points` as near to `at` as there is room. They join a number that the seat has only just
 * got. `place` is the seat's. */
void popups_add(Popups *popups, const FishingRules *rules, uint8_t seat, Pose place, Vec2 at,
                uint32_t points);

void popups_tick(Popups *popups);

/* The frame of a digit or of '+', and the width of a whole text of them at a scale of 1. */
const Frame *numeral_of(const Sprite *numerals, char character);
float numerals_width(const Sprite *numerals, const char *text);
