/* The cabinet's part in the rankings: it gives them each game that ends and what the menu asks for,
 * and times the card on which a player gets the QR code. */
#pragma once

#include "app/books/books.h"
#include "app/cabinet/options.h"
#include "app/rankings/rankings.h"

/* Zeroed, as in a run that takes no money, it does nothing. */
typedef struct Sharing {
    Rankings *rankings;
    const RankingsView *view; /* of this tick */
    bool steps;               /* them itself, on the virtual clock */
    bool has_old_rankings;    /* it has given them the games' own */
    uint32_t brief_ticks;     /* until the next brief */
    uint32_t cards_asked;
    uint32_t card_numbers[SEAT_LIMIT]; /* 0 while the seat has no card */
    uint32_t card_ages[SEAT_LIMIT];    /* in ticks */
    uint16_t playing;                  /* a mask of seats */
} Sharing;

/* What a tick gives it. */
typedef struct SharingInput {
    Books *books;
    const BooksView *snapshot;
    const Translations *words;
    const SharedLooks *looks;
    const GameType *game; /* NULL if none has ticked */
    const TickInput *input;
    const GameEvents *events;
} SharingInput;

void sharing_open(Sharing *sharing, const Options *options);
void sharing_close(Sharing *sharing);

/* Before the menu and the game, which read `view`. */
void sharing_begin_tick(Sharing *sharing, Micros now);
void sharing_end_tick(Sharing *sharing, const SharingInput *input);

void sharing_ask(Sharing *sharing, const RankingsRequest *request);

/* NULL unless the seat's card is to show. */
const ScoreCard *sharing_card(const Sharing *sharing, uint8_t seat);
