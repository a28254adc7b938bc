#include "app/reports/reports.h"

#include <stdio.h>
#include <string.h>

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

bool reports_save(const char *data_dir, const char *folder, Error *error)
{
    Statement statement;
    statement_open(&statement, data_dir, clock_wall_seconds());
    const FilePath stem = stem_in(folder, &statement);
    Buffer content = {0};
    html_write(&content, &statement, (Span){0});
    bool ok = save(&statement, &content, file_path("%s-report.html", stem.text).text, error);
    for (CsvTable table = 0; ok && table < CSV_TABLE_COUNT; table++) {
        csv_write(&content, &statement, table, (Span){0}, false);
        ok = save(&statement, &content, file_path("%s-%s.csv", stem.text, CSV_TABLES[table]).text,
                  error);
    }
    database_close(&statement.database);
    return ok;
}
