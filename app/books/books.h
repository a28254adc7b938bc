/* The running books. Their owner hands in orders and reads a view, and never waits; the disk is
 * worked on the books thread, or in books_step() on a virtual clock.
 *
 * An order that moves a credit or makes tickets owed shows in the view only once it is on the disk.
 * Shots, points and tickets paid show at once, and reach the disk within BOOKS_LAG. */
#pragma once

#include "app/books/save_data.h"
#include "app/settings/calendar.h"
#include "common/base/clock.h"

#define BOOKS_LAG MILLISECONDS(1500)

typedef enum CommandKind {
    COMMAND_SEE_BOARD,
    COMMAND_SERVICE_CREDIT,
    COMMAND_BUY,
    COMMAND_PLAY,
    COMMAND_COLLECT,
    COMMAND_END_GAME,
    COMMAND_CHOOSE_GAME,
    COMMAND_LOG_FAULT,
    COMMAND_CHANGE_SETTINGS,
    COMMAND_PAY_BY_HAND,
    COMMAND_CLOSE_PERIOD,
} CommandKind;

typedef struct LedgerCommand {
    CommandKind kind;
    uint8_t seat;
    union {
        CounterReading reading;
        uint32_t shots;
        Progress progress;
        GameChoice choice;
        FaultNote note;
        Settings settings;
    };
} LedgerCommand;

/* Orders are numbered from 1. */
typedef uint64_t CommandNumber;

typedef struct BooksView {
    bool open;     /* `ledger` has been read */
    bool failing;  /* the disk refuses; orders wait, and it is tried again every second */
    Error problem; /* while failing */
    Ledger ledger;
    CommandNumber done; /* the last order that `ledger` shows */
    LocalTime time;     /* the cabinet's, to a second */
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
CommandNumber books_submit(Books *books, const LedgerCommand *order);

/* Whether the last view that was taken lacks an order. */
bool books_are_behind(const Books *books);

/* The newest view. It lasts until the next call. */
const BooksView *books_view(Books *books);

/* What the game's memory was at the start, once a view is open. It lasts as long as the books. */
Bytes books_recall(const Books *books, const char *game);

/* It reaches the disk within BOOKS_LAG, unless a newer one takes its place. */
void books_remember(Books *books, const GameSave *memory);

/* The next fault that the books have found and logged by themselves, for showing. */
bool books_take_notice(Books *books, FaultNote *note);
