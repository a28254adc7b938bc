/* One connection to a books file, and its sealed rows.
 *
 * Every row starts with a seal: a checksum of the rest, which shows a row that anything but this
 * code has changed. The first failure sticks and makes every later call do nothing, so a caller
 * does a whole transaction and then checks once. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/file.h"

typedef enum Trouble {
    TROUBLE_NONE,
    TROUBLE_ACCESS,     /* the disk is full, read-only or failing, or the file is not for us */
    TROUBLE_UNREADABLE, /* the disk fails to give what a file holds, which may well be whole */
    TROUBLE_DAMAGE,     /* what the file holds is wrong */
} Trouble;

/* Books in use are the file itself, its write-ahead log, and the log's index. A copy may have a
 * journal instead. */
enum { DATABASE_FILE_COUNT = 3, DATABASE_ENDING_COUNT = 4 };
extern const char *const DATABASE_ENDINGS[DATABASE_ENDING_COUNT];

typedef struct Database {
    struct sqlite3 *connection;
    FilePath path;
    uint64_t inodes[DATABASE_FILE_COUNT];
    Trouble trouble;
    Error error;
} Database;

enum { ROW_LIMIT = 64 };

/* A cell is text if `text` is not NULL. */
typedef struct Cell {
    int64_t number;
    const char *text;
} Cell;

/* A row's cells, after its seal. */
typedef struct Row {
    Cell cells[ROW_LIMIT];
    size_t count;
} Row;

/* The text in `row` lasts until it returns. */
typedef void (*RowVisitor)(void *context, const Row *row);

/* Always close it, whether or not it opened. A writable file is made if it is missing. */
void database_open(Database *database, const char *path, bool writable);
void database_close(Database *database);

/* Goes on with a copy, which may be written to whether or not the file may. */
void database_move_to_memory(Database *database);

/* Writes a copy at `path`, in place of any that is there. The database must be in no transaction.
 * A failure sticks only to the result, which must not be closed. */
Database database_copy_to(const Database *database, const char *path);

/* Of a database that is closed. */
void database_remove_files(const char *path);

static inline bool database_ok(const Database *database)
{
    return database->trouble == TROUBLE_NONE;
}

/* Records a trouble, unless there is one already. The file's name goes before the words. */
void database_fail(Database *database, Trouble trouble, const char *format, ...) PRINTF_LIKE(3);

/* Takes on the other's trouble, unless there is one already. */
void database_adopt(Database *database, const Database *other);

/* SQLite goes on writing to a file that has been deleted or replaced, and reports success. So note
 * the files once they are all open; from then on, finding others at their paths is damage. */
void database_note_files(Database *database);
void database_check_files(Database *database);

/* Runs statements that take no values. */
void database_run(Database *database, const char *sql);

/* Runs one statement with `values` (or NULL) for its marks, and gives each row to `visit` (or
 * NULL). Rows come as they are, with nothing taken for a seal. */
void database_query(Database *database, const char *sql, const Row *values, RowVisitor visit,
                    void *context);

/* The first cell of the first row, or 0. */
int64_t database_number(Database *database, const char *sql);

/* Gives `visit` each row of `table` that `clause` ("WHERE ...", "ORDER BY ..." or "") picks. A row
 * whose seal is broken, or that has not `width` cells, is damage. */
void database_read(Database *database, const char *table, size_t width, const char *clause,
                   const Row *values, RowVisitor visit, void *context);

/* Seals the row and stores it, in place of any with the same key. */
void database_put(Database *database, const char *table, const Row *row);

/* The same, but only if it differs from `stored`, to spare the disk. That may have no cells. */
void database_update(Database *database, const char *table, const Row *stored, const Row *row);

void row_add(Row *row, int64_t number);
void row_add_text(Row *row, const char *text);

/* "" for a cell that is not text. */
const char *row_text(const Row *row, size_t index);
