#include "app/reports/reports.h"

#include <stdio.h>
#include <string.h>

#include "app/books/backup.h"
#include "app/books/verify.h"
#include "app/reports/csv.h"
#include "app/reports/html.h"
#include "common/base/clock.h"

/* The start of each file's name: "Pier_7-2026-12-25-1405". */
static FilePath stem_in(const char *folder, const Statement *statement)
{
    SettingText name = setting_show(&statement->ledger.settings, SETTING_MACHINE_NAME);
    for (char *at = name.text; *at; at++) {
        if (strchr("\"*/:<>?\\|. ", *at)) {
            *at = '_';
        }
    }
    const LocalTime *now = &statement->now;
    return file_path("%s/%s-%s-%02u%02u", folder, name.text, calendar_show_day(now->day).text,
                     now->hour, now->minute);
}

static bool save(const Statement *statement, Buffer *content, const char *path, Error *error)
{
    const bool ok = database_ok(&statement->database)
                        ? file_save(path, buffer_bytes(content), error)
                        : error_set(error, "%s", statement->database.error.text);
    buffer_free(content);
    return ok;
}

/* The HTML report, and then each CSV table. */
static FilePath path_of(const FilePath *stem, size_t file)
{
    return file == 0 ? file_path("%s-report.html", stem->text)
                     : file_path("%s-%s.csv", stem->text, CSV_TABLES[file - 1]);
}

bool reports_save(const char *data_dir, const char *folder, Error *error)
{
    Statement statement;
    statement_open(&statement, data_dir, clock_wall_seconds());
    const FilePath stem = stem_in(folder, &statement);
    bool is_new[1 + CSV_TABLE_COUNT] = {false};
    bool ok = true;
    for (size_t file = 0; ok && file <= CSV_TABLE_COUNT; file++) {
        Buffer content = {0};
        if (file == 0) {
            html_write(&content, &statement, (Span){0});
        } else {
            csv_write(&content, &statement, (CsvTable)(file - 1), (Span){0}, false);
        }
        is_new[file] = !file_exists(path_of(&stem, file).text);
        ok = save(&statement, &content, path_of(&stem, file).text, error);
    }
    /* Half a set would be taken for a whole one. */
    for (size_t file = 0; !ok && file <= CSV_TABLE_COUNT; file++) {
        if (is_new[file]) {
            remove(path_of(&stem, file).text);
        }
    }
    database_close(&statement.database);
    return ok;
}

bool reports_save_backup(const char *data_dir, const char *folder, Error *error)
{
    Statement statement;
    statement_open(&statement, data_dir, clock_wall_seconds());
    const FilePath path = file_path("%s-books.db", stem_in(folder, &statement).text);
    Database *database = &statement.database;
    books_verify(database);
    database_move_to_memory(database);
    const bool ok = database_ok(database) ? backup_copy(database, path.text, error)
                                          : error_set(error, "%s", database->error.text);
    database_close(database);
    return ok;
}

bool reports_save_check(const char *data_dir, const char *path, const char *folder, Error *error)
{
    Statement statement;
    statement_open(&statement, data_dir, clock_wall_seconds());
    const FilePath copy = file_path("%s-check.txt", stem_in(folder, &statement).text);
    database_close(&statement.database);
    Buffer text = {0};
    const bool ok =
        file_read(path, 1 << 20, &text, error) && file_save(copy.text, buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}
