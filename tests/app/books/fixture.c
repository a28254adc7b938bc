#include "tests/app/books/fixture.h"

#include <time.h>

#include "app/money/readings.h"

BooksFixture books_fixture_open(const char *name, const char *zone)
{
    BooksFixture fixture = {test_scratch(name), .ledger = ledger_empty()};
    assert_true(file_make_folders(fixture.folder.text, NULL));
    books_file_open(&fixture.database, file_path("%s/" BOOKS_FILE, fixture.folder.text).text);
    database_run(&fixture.database, "PRAGMA synchronous = OFF");
    ledger_choose_game(&fixture.ledger, &(GameChoice){.name = "fishing"});
    books_fixture_set(&fixture, "time_zone", zone);
    return fixture;
}

FilePath books_fixture_example(int version, const char *change)
{
    return books_fixture_named(file_path("version-%d", version).text, change);
}

FilePath books_fixture_named(const char *name, const char *change)
{
    static unsigned made;
    FilePath folder = test_scratch(file_path("books-%u", ++made).text);
    Error error;
    assert_done(file_make_folders(folder.text, &error), error);
    Buffer dump = test_read(file_path(SOURCE_DIR "/tests/tools/books/%s.sql", name).text);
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

void books_fixture_set(BooksFixture *fixture, const char *name, const char *value)
{
    Error error;
    assert_done(settings_set(&fixture->ledger.settings, name, value, &error), error);
}

void books_fixture_take(BooksFixture *fixture, const char *utc, uint8_t seat, uint32_t coins)
{
    CounterReading reading = {fixture->ledger.devices[0].counts, .allowance = coins};
    reading.counts.taken[seat] += coins;
    FaultNote note;
    assert_false(ledger_read_counters(&fixture->ledger, &reading, &note));
    books_file_commit(&fixture->database, &fixture->ledger, (LogAddition){0},
                      books_fixture_time(utc));
    assert_done(database_ok(&fixture->database), fixture->database.error);
}

int64_t books_fixture_time(const char *utc)
{
    struct tm parts = {0};
    assert_non_null(strptime(utc, "%Y-%m-%d %H:%M", &parts));
    return timegm(&parts);
}
