/* The best games of all time and of today, and the signing of them. A game is entered as it ends,
 * and its initials afterwards, so that nobody waits for their tickets. */
#pragma once

#include "app/games/shared/ranking.h"

enum { HIGH_SCORE_COUNT = 5 }; /* the places of each ranking that this game uses */

/* What a seat's last game took. */
typedef struct Signing {
    uint32_t score;
    uint32_t all_time_place; /* from 1, or 0 */
    uint32_t today_place;
    bool is_open;    /* its player is entering initials */
    bool is_signed;  /* they have touched a letter */
    bool holds_fire; /* the press that took the last letter has not ended */
    uint32_t age;    /* in ticks */
    Initials initials;
    uint32_t credits; /* that the seat had in the last tick */
} Signing;

typedef struct FishingRecords {
    Ranking all_time; /* a place's feat is its seat */
    DayBest today;
    Signing signings[SEAT_LIMIT];
} FishingRecords;

FishingRecords records_read(Bytes save_data);
void records_write(const FishingRecords *records, ByteWriter *out);

/* Enters a game that has ended. If it takes a place and `is_signed`, the signing opens. */
void records_enter(FishingRecords *records, uint8_t seat, uint32_t score, bool is_signed,
                   const Purse *purse, GameEvents *to_cabinet);

/* For a seat whose signing is open. A new credit closes it, with the letters so far. */
InitialsStep records_sign(FishingRecords *records, uint8_t seat, const SeatInput *input,
                          GameEvents *to_cabinet);

bool records_are_being_signed(const FishingRecords *records);
