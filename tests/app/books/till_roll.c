#include "tests/app/books/till_roll.h"

#include <time.h>

TillRoll roll_open(const char *name, const char *zone)
{
    TillRoll roll = {test_scratch(name), .ledger = ledger_empty()};
    assert_true(file_make_folders(roll.folder.text, NULL));
    books_file_open(&roll.database, file_path("%s/" BOOKS_FILE, roll.folder.text).text);
    database_run(&roll.database, "PRAGMA synchronous = OFF");
    ledger_choose_game(&roll.ledger, &(GameChoice){.name = "fishing"});
    roll_set(&roll, "time_zone", zone);
    return roll;
}

FilePath roll_example(int version, const char *change)
{
    static unsigned made;
    FilePath folder = test_scratch(file_path("books-%u", ++made).text);
    Error error;
    assert_done(file_make_folders(folder.text, &error), error);
    Buffer dump =
        test_read(file_path(SOURCE_DIR "/tests/tools/books/version-%d.sql", version).text);
    Database database;
    database_open(&database, file_path("%s/" BOOKS_FILE, folder.text).text, true);
    database_run(&database, "PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL");
    database_run(&database, buffer_text(&dump));
    database_run(&database, change);
    database_close(&database);
    buffer_free(&dump);
    assert_done(database_ok(&database), database.error);
    return folder;
}

void roll_set(TillRoll *roll, const char *name, const char *value)
{
    Error error;
    assert_done(settings_set(&roll->ledger.settings, name, value, &error), error);
}

void roll_take(TillRoll *roll, const char *utc, uint8_t seat, uint32_t coins)
{
    CounterReading reading = {roll->ledger.counts, .allowance = coins};
    reading.counts.coins[seat] += coins;
    FaultNote note;
    assert_false(ledger_read_counters(&roll->ledger, &reading, &note));
    books_file_commit(&roll->database, &roll->ledger, (LogAddition){0}, roll_time(utc));
    assert_done(database_ok(&roll->database), roll->database.error);
}

int64_t roll_time(const char *utc)
{
    struct tm parts = {0};
    assert_non_null(strptime(utc, "%Y-%m-%d %H:%M", &parts));
    return timegm(&parts);
}
