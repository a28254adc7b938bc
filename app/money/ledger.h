/* The rules of money, with no disk and no clock.
 *
 * Each seat has tallies that only ever rise. What it holds (credits, shots, score, tickets owed) is
 * never stored: it is the difference between what came in and what went out. */
#pragma once

#include "app/faults/fault.h"
#include "app/settings/settings.h"
#include "common/base/counts.h"

/* In the order of the database's columns. */
typedef enum Tally {
    TALLY_COINS,
    TALLY_COINS_RECOVERED, /* those of the coins that were found after a restore */
    TALLY_CREDITS_BOUGHT,
    TALLY_CREDITS_BONUS,
    TALLY_CREDITS_SERVICE,
    TALLY_CREDITS_REFUNDED,
    TALLY_CREDITS_USED,
    TALLY_CREDITS_UNSETTLED, /* handed to the operator by a restore */
    TALLY_GAMES,
    TALLY_FREE_PLAYS,
    TALLY_SHOTS_BOUGHT,
    TALLY_SHOTS_USED,
    TALLY_SHOTS_FORFEITED,
    TALLY_SHOTS_FIRED, /* one for each, however many it used */
    TALLY_POINTS_WON,
    TALLY_POINTS_CASHED,
    TALLY_TICKETS_WON,
    TALLY_TICKETS_MERCY,
    TALLY_TICKETS_PAID,
    TALLY_TICKETS_EXTRA, /* those of the paid tickets that were not owed */
    TALLY_TICKETS_UNSETTLED,
    TALLY_TICKETS_BY_HAND, /* that the operator paid, in place of the dispenser */
    TALLY_INCOME,          /* hundredths of the currency, of every kind, at its value then */
    TALLY_SECONDS_PLAYED,
    TALLY_TICKETS_HELD,     /* of those won, the ones that had to wait for an attendant */
    TALLY_TICKETS_RELEASED, /* of those held, the ones that wait no longer */
    TALLY_TICKETS_APPROVED, /* of those released, the ones that the dispenser was to pay */
    TALLY_TICKETS_UNASKED,  /* this and the next five are the audits */
    TALLY_TICKETS_ESTIMATED,
    TALLY_TICKETS_TEST,
    TALLY_COIN_METER_TESTS,
    TALLY_TICKET_METER_TESTS,
    TALLY_PULSES_REFUSED,
    TALLY_TICKET_COST,    /* ten-thousandths of the currency, at each ticket's value when won */
    TALLY_TICKETS_COSTED, /* those of the won and mercy tickets that had a value then */
    TALLY_NOTES,
    TALLY_NOTE_INCOME, /* of the income */
    TALLY_CARD_PAYMENTS,
    TALLY_CARD_INCOME,
    TALLY_COINS_UNMETERED, /* those of the coins that stepped none of our own meters */
    TALLY_COUNT,
} Tally;

extern const char *const TALLY_NAMES[TALLY_COUNT];

typedef struct Account {
    int64_t tallies[TALLY_COUNT];
    bool playing;
    bool free_game;       /* its last purchase cost nothing */
    int64_t game_tickets; /* won in the present game */
    int64_t credit_shots; /* that its last purchase gave; 0 in a game from books of version 2 */
    uint32_t bookmark;    /* the game's last GAME_BOOKMARK */
    int64_t part_coins;   /* towards the next credit */
    int64_t part_money;   /* in hundredths, towards the next of those */
    int64_t run_coins;    /* in a row, towards a bonus */
    int64_t vain_tries;   /* people who have tried to play with no credit since its last coin */

    /* For a dispenser that does not guard itself: how long its motor has run since its last ticket,
     * and how much of that an estimate stands for. */
    int64_t blind_ms;
    int64_t blind_booked_ms;
} Account;

typedef enum BooksKind { BOOKS_UNMARKED, BOOKS_REAL, BOOKS_SIMULATED } BooksKind;

/* Whether anybody stands behind the price of a credit. The books store these numbers. */
typedef enum PriceState {
    PRICE_UNTRIED, /* new books, which have met no board yet */
    PRICE_CHOSEN,  /* the operator set it, or put a new cabinet to work with the default */
    PRICE_LOST,    /* the cabinet has been used, and its settings are gone: no coin is taken */
} PriceState;

enum { GAME_NAME_SIZE = 24, BONUS_TIERS = 3 };

/* What the books keep of one device that counts. */
typedef struct DeviceBook {
    char name[DEVICE_NAME_SIZE];         /* empty for the IO board under [boards] */
    Counts counts;                       /* as they were last read */
    int64_t booked[MONEY_CHANNEL_LIMIT]; /* under every identity that it has had */
    int64_t unclaimed;                   /* hundredths, from channels that serve several seats */
    uint16_t claimants;                  /* a mask of those seats */
    bool restored;  /* from a backup, and its counts have not been read since */
    bool is_in_use; /* it has been read in this run; this is not stored */
} DeviceBook;

/* Twice as many as a cabinet can have at once. */
enum { DEVICE_BOOK_LIMIT = 22 };

typedef struct Ledger {
    Account accounts[SEAT_LIMIT];
    Settings settings;
    char game[GAME_NAME_SIZE];
    BooksKind kind;
    PriceState price;
    DeviceBook devices[DEVICE_BOOK_LIMIT];
    size_t device_count;
    bool restored;   /* from a backup, and no device has been read since */
    int64_t periods; /* that have been closed */
} Ledger;

/* What a seat did since the last such report. */
typedef struct Progress {
    uint32_t shots_used;
    uint32_t shots_fired;
    uint32_t points;
    uint32_t seconds;
    bool has_bookmark;
    uint32_t bookmark;
    bool is_urgent; /* a player would gain by a power cut that took it back */
} Progress;

typedef struct GameChoice {
    char name[GAME_NAME_SIZE];
    uint32_t shots_per_credit;
    uint8_t seat_count;
} GameChoice;

/* Coins, notes and card payments together. `tallies` has TALLY_COUNT. */
int64_t tallies_payments(const int64_t *tallies);

int64_t account_credits(const Account *account);
int64_t account_shots(const Account *account);
int64_t account_score(const Account *account);
int64_t account_tickets_owed(const Account *account);

/* What is owed is either held for an attendant, or due from the dispenser. */
int64_t account_tickets_held(const Account *account);
int64_t account_tickets_due(const Account *account);

/* The rate of the game that is being played. */
uint32_t ledger_points_per_ticket(const Ledger *ledger);

/* What `score` points would pay that seat now. */
int64_t ledger_tickets_for(const Ledger *ledger, uint8_t seat, int64_t score);

Ledger ledger_empty(void);

/* A blank one if the books have never read a device of that name. */
const DeviceBook *ledger_device(const Ledger *ledger, const char *name);

/* Turns hundredths into credits. What is left over stays at the seat. */
void ledger_credit_money(Ledger *ledger, uint8_t seat, int64_t value);

/* The hundredths that wait to be claimed, by this seat or others. */
int64_t ledger_unclaimed(const Ledger *ledger, uint8_t seat);

/* Gives them all to the seat. */
void ledger_claim(Ledger *ledger, uint8_t seat);

/* Whether the two differ in what a credit costs in coins. */
bool prices_differ(const Settings *a, const Settings *b);

/* To change the price is to choose it. */
void ledger_change_settings(Ledger *ledger, const Settings *settings);

void ledger_give_service_credit(Ledger *ledger, uint8_t seat);

/* Turns a credit into `shots`, starting a game if there is none. Nothing happens with no credit. */
void ledger_buy(Ledger *ledger, uint8_t seat, uint32_t shots);

void ledger_play(Ledger *ledger, uint8_t seat, Progress progress);

/* Turns points into tickets owed. The game goes on, with the points left over. */
void ledger_collect(Ledger *ledger, uint8_t seat);

/* Collects, adds mercy tickets, and drops the shots and points that are left. */
void ledger_end_game(Ledger *ledger, uint8_t seat);

/* Lets the dispenser pay the tickets that are held, and returns how many they are. */
int64_t ledger_approve_tickets(Ledger *ledger, uint8_t seat);

/* Clears the tickets that the seat is owed, held or not, and returns how many they were. */
int64_t ledger_pay_by_hand(Ledger *ledger, uint8_t seat);

/* Each game in progress was cut short by a restart, and goes on with what was left of it. Under
 * another game, whole credits are given back, and the rest goes on as that game's shots. */
void ledger_choose_game(Ledger *ledger, const GameChoice *choice);

/* For a ledger that has come from a backup. What players held then may since have been played or
 * paid, so it goes to the operator to settle. */
void ledger_mark_restored(Ledger *ledger);

/* How many seats a report should list: `seat_count`, or the operator's setting if that is 0, and
 * any beyond that have ever had money. */
uint8_t ledger_seats_used(const Ledger *ledger, uint8_t seat_count);
