/* One board of a chain that has been found: what to ask it next, and what to believe of its
 * replies.
 *
 * A sum of 8 bits lets one damaged frame in 256 through. So whatever can give credit, which is the
 * counts and the cabinet's switches, is believed only when two replies in a row agree. */
#pragma once

#include "io_board/drivers/jvs/config.h"
#include "io_board/drivers/jvs/slot.h"

/* Masks are of seats. Zeroed, everything is off and there are no books. */
typedef struct JvsOrders {
    uint16_t lamps;
    uint8_t lit_buttons[SEAT_LIMIT];
    uint16_t accept;
    bool test_mode;

    bool has_books;
    bool books_are_new;
    uint32_t booked[SEAT_LIMIT];
} JvsOrders;

typedef struct JvsBoardTerms {
    const JvsConfig *config;
    JvsOrders orders;
    JvsSlot *slots; /* by seat */
    bool lapsed;    /* the cabinet has fallen silent, and would book nothing */
} JvsBoardTerms;

/* It starts zeroed, but for its address, its functions and `heard_at`. */
typedef struct JvsBoard {
    uint8_t address;
    JvsFunctions functions;
    uint8_t seat_count;
    uint8_t seats[SEAT_LIMIT]; /* of each player, and of the slot with that number */
    JvsOutputList outputs;

    Micros heard_at;
    unsigned misses; /* in a row */
    Micros all_due_at;
    uint32_t outputs_set;
    uint16_t accept_asked;
    bool off_asked;

    /* As the last reply had them, and whether the one before had the same. */
    bool has_last_counts;
    uint16_t last_counts[SEAT_LIMIT];
    bool counts_agree;
    uint8_t last_switches;
    bool switches_agree;
    uint8_t last_changed; /* slot */

    /* What is believed. Masks are of seats. */
    bool has_counts;
    uint8_t switches;
    uint16_t accepting;
    uint16_t stuck;
    bool cleared;
    bool is_off;
} JvsBoard;

/* Gives its players the first seats of a mask, and takes those out. False if it lacks outputs. */
bool jvs_board_seat(JvsBoard *board, const JvsConfig *config, uint16_t *unseated, Error *error);

/* The request must be sent, and then its reply or NULL be given to jvs_board_take(). */
JvsRequest jvs_board_request(JvsBoard *board, const JvsBoardTerms *terms, Micros now);
void jvs_board_take(JvsBoard *board, const JvsBoardTerms *terms, const JvsRequest *request,
                    const JvsReply *reply, Micros now);

/* Whether its last replies came, and had no news. */
bool jvs_board_is_steady(const JvsBoard *board);

/* It fails for a while before it is lost. */
bool jvs_board_is_failing(const JvsBoard *board);
bool jvs_board_is_lost(const JvsBoard *board, Micros now);
