/* The moon festival: a round in which the whole table shoots at one board, against the clock. Each
 * lane shows that board, and its player's own round waits. Shots are free, and one that pops
 * nothing bursts, so nobody can spoil it for the rest. */
#pragma once

#include "app/games/bubbles/match.h"

enum { FESTIVAL_CALL_TICKS = 4 * TICKS_PER_SECOND };

typedef enum FestivalPhase {
    FESTIVAL_WAXING, /* the table's pops fill the moon */
    FESTIVAL_CALLED,
    FESTIVAL_PLAYING,
    FESTIVAL_WON,
    FESTIVAL_LOST,
} FestivalPhase;

/* Zeroed, the moon is new. */
typedef struct Festival {
    FestivalPhase phase;
    uint32_t ticks; /* in this phase */
    uint32_t pops;
    uint32_t pops_needed; /* 0 while too few play */
    Board board;
    uint32_t rows_above; /* that are still to come in */
    Random random;
} Festival;

/* After the matches have ticked. */
void festival_tick(Festival *festival, Match *matches, uint8_t count, MatchContext *context,
                   const TickInput *input);

/* Those of the rows above included. */
uint32_t festival_bubbles_left(const Festival *festival);

void festival_hash(const Festival *festival, Hash *hash);
