/* The running books. Their owner hands in orders and reads a view, and never waits; the disk is
 * worked on the books thread, or in books_step() on a virtual clock.
 *
 * An order that moves a credit or makes tickets owed shows in the view only once it is on the disk.
 * Shots, points and tickets paid show at once, and reach the disk within BOOKS_LAG. */
#pragma once

#include "app/books/calendar.h"
#include "app/books/memories.h"
#include "common/base/clock.h"

#define BOOKS_LAG MILLISECONDS(1500)

typedef enum OrderKind {
    ORDER_SEE_BOARD,
    ORDER_SERVICE_CREDIT,
    ORDER_BUY,
    ORDER_PLAY,
    ORDER_COLLECT,
    ORDER_END_GAME,
    ORDER_CHOOSE_GAME,
    ORDER_LOG_FAULT,
    ORDER_CHANGE_SETTINGS,
    ORDER_PAY_BY_HAND,
    ORDER_CLOSE_PERIOD,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    uint8_t seat;
    union {
        Sighting sighting;
        uint32_t shots;
        Progress progress;
        GameChoice choice;
        FaultNote note;
        Settings settings;
    };
} Order;

/* Orders are numbered from 1. */
typedef uint64_t OrderNumber;

typedef struct BooksView {
    bool open;     /* `ledger` has been read */
    bool failing;  /* the disk refuses; orders wait, and it is tried again every second */
    Error problem; /* while failing */
    Ledger ledger;
    OrderNumber done; /* the last order that `ledger` shows */
    LocalTime time;   /* the cabinet's, to a second */
} BooksView;

typedef struct Books Books;

/* Touches no disk yet. The caller must hold the data directory's lock. `wall_clock` labels records;
 * NULL means the system's. */
Books *books_new(const char *data_dir, int64_t (*wall_clock)(void));

/* Saves what is left, and frees the books. False if that could not be saved. */
bool books_close(Books *books, Error *error);

/* Frees the books and saves nothing more, as a crash would. */
void books_abandon(Books *books);

/* Use one or the other. */
void books_start_thread(Books *books);
void books_step(Books *books, Micros now);

/* The order's number, or 0 if too many are waiting. */
OrderNumber books_order(Books *books, const Order *order);

/* Whether the last view that was taken lacks an order. */
bool books_are_behind(const Books *books);

/* The newest view. It lasts until the next call. */
const BooksView *books_view(Books *books);

/* What the game's memory was at the start, once a view is open. It lasts as long as the books. */
Bytes books_recall(const Books *books, const char *game);

/* It reaches the disk within BOOKS_LAG, unless a newer one takes its place. */
void books_remember(Books *books, const GameMemory *memory);

/* The next fault that the books have found and logged by themselves, for showing. */
bool books_take_notice(Books *books, FaultNote *note);
