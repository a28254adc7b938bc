#include "app/books/database.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "app/books/read_watch.h"

enum { BUSY_TIMEOUT_MS = 2000 };

const char *const DATABASE_ENDINGS[DATABASE_ENDING_COUNT] = {"", "-wal", "-shm", "-journal"};

typedef struct SealedReading {
    Database *database;
    const char *table;
    size_t width;
    RowVisitor visit;
    void *context;
} SealedReading;

void row_add(Row *row, int64_t number)
{
    assert(row->count < ROW_LIMIT);
    row->cells[row->count++] = (Cell){.number = number};
}

void row_add_text(Row *row, const char *text)
{
    assert(row->count < ROW_LIMIT);
    row->cells[row->count++] = (Cell){.text = text};
}

const char *row_text(const Row *row, size_t index)
{
    return row->cells[index].text ? row->cells[index].text : "";
}

void database_fail(Database *database, Trouble trouble, const char *format, ...)
{
    if (!database_ok(database)) {
        return;
    }
    database->trouble = trouble;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(database->error.text, sizeof database->error.text, format, arguments);
    va_end(arguments);
    error_prepend(&database->error, "%s", database->path.text);
}

void database_adopt(Database *database, const Database *other)
{
    if (database_ok(database)) {
        database->trouble = other->trouble;
        database->error = other->error;
    }
}

/* Whatever SQLite made of a read that failed, it says nothing of what the file holds. */
static bool check_reads(Database *database)
{
    const int cause = read_watch_take();
    if (cause != 0) {
        database_fail(database, TROUBLE_UNREADABLE, "cannot read: %s", strerror(cause));
    }
    return cause == 0;
}

static bool check(Database *database, int result)
{
    if (!check_reads(database)) {
        return false;
    }
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return true;
    }
    /* Our statements are right, so one that SQLite cannot make sense of has met a wrong schema. */
    bool damage = result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
    int cause = sqlite3_system_errno(database->connection);
    bool has_cause = cause != 0 && (result == SQLITE_IOERR || result == SQLITE_CANTOPEN);
    database_fail(database, damage ? TROUBLE_DAMAGE : TROUBLE_ACCESS, "%s%s%s",
                  sqlite3_errmsg(database->connection), has_cause ? ": " : "",
                  has_cause ? strerror(cause) : "");
    return false;
}

/* Even a reader makes a log and its index, unless it is told that the file cannot change. */
static bool is_at_rest_on_read_only_disk(const char *path)
{
    return access(path, W_OK) != 0 && access(file_path("%s-wal", path).text, F_OK) != 0 &&
           errno == ENOENT;
}

void database_open(Database *database, const char *path, bool writable)
{
    *database = (Database){.path = file_path("%s", path)};
    Buffer uri = {0};
    buffer_print(&uri, "file:");
    /* Every byte is escaped, so that no character of a path means anything in the URI. */
    for (const char *at = path; *at; at++) {
        buffer_print(&uri, "%%%02X", (unsigned char)*at);
    }
    buffer_print(&uri, "?immutable=%d", !writable && is_at_rest_on_read_only_disk(path));
    const int flags = SQLITE_OPEN_URI | (writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                                  : SQLITE_OPEN_READONLY);
    if (check(database,
              sqlite3_open_v2(buffer_text(&uri), &database->connection, flags, read_watch_vfs()))) {
        sqlite3_busy_timeout(database->connection, BUSY_TIMEOUT_MS);
    }
    buffer_free(&uri);
}

void database_move_to_memory(Database *database)
{
    if (!database_ok(database)) {
        return;
    }
    sqlite3 *copy = NULL;
    sqlite3_open_v2(":memory:", &copy, SQLITE_OPEN_READWRITE, read_watch_vfs());
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", database->connection, "main");
    const int result = backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
    sqlite3_backup_finish(backup);
    sqlite3_close(database->connection);
    database->connection = copy;
    if (check_reads(database) && result != SQLITE_DONE) {
        database_fail(database, result == SQLITE_CORRUPT ? TROUBLE_DAMAGE : TROUBLE_ACCESS,
                      "cannot be read: %s", sqlite3_errstr(result));
    }
}

void database_remove_files(const char *path)
{
    for (size_t i = 0; i < DATABASE_ENDING_COUNT; i++) {
        unlink(file_path("%s%s", path, DATABASE_ENDINGS[i]).text);
    }
}

Database database_copy_to(const Database *database, const char *path)
{
    database_remove_files(path);
    /* A relative name that starts with "file:" would be read as a URI. */
    const FilePath plain = file_path("%s%s", path[0] == '/' ? "" : "./", path);
    Database copying = *database;
    database_query(&copying, "VACUUM INTO ?", &(Row){{{.text = plain.text}}, 1}, NULL, NULL);
    return copying;
}

void database_close(Database *database)
{
    if (database->connection &&
        (database->trouble == TROUBLE_DAMAGE || database->trouble == TROUBLE_UNREADABLE)) {
        /* Leave the evidence as it is. */
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    sqlite3_close(database->connection);
    database->connection = NULL;
    /* A last checkpoint that could not read leaves the log for the next opening, and loses nothing.
     */
    read_watch_take();
}

/* 0 if it is missing. A disk that will not say is no proof of anything. */
static uint64_t inode_of(const Database *database, size_t file)
{
    struct stat status;
    if (stat(file_path("%s%s", database->path.text, DATABASE_ENDINGS[file]).text, &status) == 0) {
        return status.st_ino;
    }
    return errno == ENOENT ? 0 : database->inodes[file];
}

void database_note_files(Database *database)
{
    for (size_t file = 0; file < DATABASE_FILE_COUNT; file++) {
        database->inodes[file] = inode_of(database, file);
    }
}

void database_check_files(Database *database)
{
    for (size_t file = 0; file < DATABASE_FILE_COUNT; file++) {
        if (inode_of(database, file) != database->inodes[file]) {
            database_fail(database, TROUBLE_DAMAGE, "%s%s%s was deleted or replaced while in use",
                          file ? "its " : "it", DATABASE_ENDINGS[file], file ? " file" : "");
        }
    }
}

void database_run(Database *database, const char *sql)
{
    if (database_ok(database)) {
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
    }
}

static Row row_of(sqlite3_stmt *statement)
{
    Row row = {.count = 0};
    for (int i = 0; i < sqlite3_column_count(statement) && i < ROW_LIMIT; i++) {
        if (sqlite3_column_type(statement, i) == SQLITE_INTEGER) {
            row_add(&row, sqlite3_column_int64(statement, i));
        } else {
            const unsigned char *text = sqlite3_column_text(statement, i);
            row_add_text(&row, text ? (const char *)text : "");
        }
    }
    return row;
}

void database_query(Database *database, const char *sql, const Row *values, RowVisitor visit,
                    void *context)
{
    sqlite3_stmt *statement = NULL;
    if (!database_ok(database) ||
        !check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL))) {
        return;
    }
    for (size_t i = 0; values && i < values->count; i++) {
        const Cell *cell = &values->cells[i];
        check(database, cell->text ? sqlite3_bind_text(statement, (int)i + 1, cell->text, -1, NULL)
                                   : sqlite3_bind_int64(statement, (int)i + 1, cell->number));
    }
    for (int result = SQLITE_ROW; database_ok(database) && result == SQLITE_ROW;) {
        result = sqlite3_step(statement);
        if (check(database, result) && result == SQLITE_ROW && visit) {
            Row row = row_of(statement);
            visit(context, &row);
        }
    }
    sqlite3_finalize(statement);
}

static void take_number(void *context, const Row *row)
{
    *(int64_t *)context = row->cells[0].number;
}

int64_t database_number(Database *database, const char *sql)
{
    int64_t number = 0;
    database_query(database, sql, NULL, take_number, &number);
    return number;
}

static uLong crc_text(uLong crc, const char *text)
{
    return crc32_z(crc, (const Bytef *)text, strlen(text));
}

/* Cells that are 0 are left out, so that a later version can add a column and keep every seal. */
static int64_t seal_of(const char *table, const Row *row)
{
    uLong crc = crc_text(0, table);
    for (size_t i = 0; i < row->count; i++) {
        const Cell *cell = &row->cells[i];
        char field[48];
        if (cell->text) {
            snprintf(field, sizeof field, "|%zu:", i);
            crc = crc_text(crc_text(crc, field), cell->text);
        } else if (cell->number != 0) {
            snprintf(field, sizeof field, "|%zu=%" PRId64, i, cell->number);
            crc = crc_text(crc, field);
        }
    }
    return (int64_t)crc;
}

static void unseal(void *context, const Row *sealed)
{
    const SealedReading *reading = context;
    Row row = {.count = sealed->count - 1};
    memcpy(row.cells, sealed->cells + 1, row.count * sizeof(Cell));
    if (row.count != reading->width || sealed->cells[0].number != seal_of(reading->table, &row)) {
        database_fail(reading->database, TROUBLE_DAMAGE,
                      "table %s: the row that starts %" PRId64 ", %" PRId64 " has been altered",
                      reading->table, row.cells[0].number, row.cells[1].number);
    } else if (reading->visit) {
        reading->visit(reading->context, &row);
    }
}

void database_read(Database *database, const char *table, size_t width, const char *clause,
                   const Row *values, RowVisitor visit, void *context)
{
    Buffer sql = {0};
    buffer_print(&sql, "SELECT * FROM %s %s", table, clause);
    SealedReading reading = {database, table, width, visit, context};
    database_query(database, buffer_text(&sql), values, unseal, &reading);
    buffer_free(&sql);
}

void database_put(Database *database, const char *table, const Row *row)
{
    Buffer sql = {0};
    buffer_print(&sql, "INSERT OR REPLACE INTO %s VALUES (%" PRId64, table, seal_of(table, row));
    for (size_t i = 0; i < row->count; i++) {
        buffer_add(&sql, ",?", 2);
    }
    buffer_add(&sql, ")", 1);
    database_query(database, buffer_text(&sql), row, NULL, NULL);
    buffer_free(&sql);
}

void database_update(Database *database, const char *table, const Row *stored, const Row *row)
{
    bool differs = stored->count != row->count;
    for (size_t i = 0; !differs && i < row->count; i++) {
        differs = stored->cells[i].number != row->cells[i].number ||
                  strcmp(row_text(stored, i), row_text(row, i)) != 0;
    }
    if (differs) {
        database_put(database, table, row);
    }
}
