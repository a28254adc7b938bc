/* What the running rankings show their owner, and what they can be asked for. */
#pragma once

#include "app/rankings/score_card.h"
#include "app/rankings/score_link.h"
#include "app/rankings/venue.h"

typedef struct RankingsView {
    ScoreTable table;
    uint32_t today;
    VenueCode code;
    VenueStatus venue;
    QrCode page_code; /* of the page's address */
    PublicScoreKey key;
    QrCode key_code;
    Error problem;               /* with their files; empty if there is none */
    ScoreCard cards[SEAT_LIMIT]; /* of each seat's last game */
} RankingsView;

typedef enum RankingsRequestKind {
    RANKINGS_NOTHING,
    RANKINGS_FINISH, /* a game has ended in `score`, which gets a card */
    RANKINGS_KEEP,   /* `score` is from a game's own ranking */
    RANKINGS_STRIKE, /* out the initials of `score` */
    RANKINGS_ALLOW,  /* them again */
    RANKINGS_FOUND,  /* a venue, with a new code */
    RANKINGS_PAIR,   /* by `code`; an empty one unpairs */
} RankingsRequestKind;

typedef struct RankingsRequest {
    RankingsRequestKind kind;
    Score score;
    uint32_t card_number;
    char card_text[SCORE_LINK_SIZE]; /* for a QR code that is no link */
    VenueCode code;
} RankingsRequest;
