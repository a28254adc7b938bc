/* A short soak, and then the proof that each of its checks can fail. */
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "io_board/sim/memory.h"
#include "tests/support/process.h"
#include "tools/soak/audit.h"
#include "tools/soak/verdict.h"

#define SOAK PROGRAM("reefcade-soak")

enum { MIB = 1 << 20, GLYPHS = 1024 };

static void sixty_days_pass_every_check(void **state)
{
    (void)state;
    const FilePath data = test_scratch("soak");
    const Outcome *outcome =
        process_expect(0, WORDS(SOAK, "--data-dir", data.text, "--minutes", "6", "--json"));
    json_t *report = json_loads(outcome->out, 0, NULL);
    assert_true(json_is_true(json_object_get(report, "ok")));
    assert_contains(outcome->out, "hours in 60.0 days");
    assert_contains(outcome->out, "2 restarts, 2 power cuts");
    json_decref(report);
    assert_contains(process_expect(1, WORDS(SOAK, "--data-dir", data.text))->err,
                    "needs a new data directory");
}

static void expect_audit_to_find(const SimTotals *panel, Discrepancies *known, const char *part)
{
    Ledger ledger;
    Error error;
    assert_false(audit_books(test_scratch("soak").text, panel, known, &ledger, &error));
    assert_contains(error.text, part);
}

/* On the books that the soak has left. */
static void the_audit_finds_one_too_many_of_anything(void **state)
{
    (void)state;
    Error error;
    SimMemory *memory = sim_memory_open(test_scratch("soak/sim-io-board").text, &error);
    assert_done(memory, error);
    SimTotals panel = sim_memory_totals(memory);
    sim_memory_close(memory);
    /* The first audit learns what tests and broken parts have left out of the books. */
    Discrepancies known;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        known.coins[seat] = known.tickets[seat] = (Unbooked){.leeway = 1000};
    }
    Ledger ledger;
    assert_done(audit_books(test_scratch("soak").text, &panel, &known, &ledger, &error), error);
    const struct {
        uint64_t *count;
        const char *finding;
    } cases[] = {{&panel.coins_in[1], "coins in the books, but its acceptor took"},
                 {&panel.coin_meters[0], "coins in the books, but its meter shows"},
                 {&panel.tickets_out[9], "tickets out in the books, but its dispenser gave"},
                 {&panel.ticket_meters[3], "tickets paid in the books, but its meter shows"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ++*cases[i].count;
        expect_audit_to_find(&panel, &known, cases[i].finding);
        --*cases[i].count;
    }
    known.tickets[9].leeway = 30;
    panel.tickets_out[9] += 31;
    expect_audit_to_find(&panel, &known, "but its dispenser gave");
    Database database;
    books_file_open(&database, test_scratch("soak/" BOOKS_FILE).text);
    database_run(&database, "DELETE FROM hours WHERE seat = 1");
    database_close(&database);
    expect_audit_to_find(&panel, &known, "a row is missing");
}

static SoakFigures good_figures(void)
{
    return (SoakFigures){.played_ticks = {8000, 8000, 8000},
                         .played_through_wrap = true,
                         .restarts = 1,
                         .power_cuts = 1,
                         .coins = 1,
                         .tickets = 1,
                         .settled = gauge_read(GLYPHS),
                         .highest = gauge_read(GLYPHS),
                         .busy_hours = 10,
                         .faults = 1,
                         .first_disk = gauge_disk(test_scratch("soak").text),
                         .disk = gauge_disk(test_scratch("soak").text)};
}

/* `names` has a space after each. */
static void expect_failures(const SoakFigures *figures, const char *names)
{
    json_t *checks = verdict_checks(&(SoakPlan){.minutes = 6}, figures);
    Buffer failed = {0};
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *check = json_array_get(checks, i);
        if (!json_is_true(json_object_get(check, "ok"))) {
            buffer_print(&failed, "%s ", json_string_value(json_object_get(check, "name")));
        }
    }
    assert_string_equal(buffer_text(&failed), names);
    assert_int_equal(verdict_is_good(checks), !names[0]);
    buffer_free(&failed);
    json_decref(checks);
}

static void real_leaks_are_found(void **state)
{
    (void)state;
    enum { MAPPINGS = 24 };
    SoakFigures figures = good_figures();
    expect_failures(&figures, "");

    const int file = open("/dev/null", O_RDONLY | O_CLOEXEC);
    figures.highest = gauge_read(GLYPHS);
    expect_failures(&figures, "files ");
    close(file);

    void *block = memory_new(MIB, 1);
    figures.highest = gauge_read(GLYPHS);
    expect_failures(&figures, "heap ");
    figures.highest = gauge_read(GLYPHS + MIB);
    expect_failures(&figures, "");
    figures.highest = gauge_read(GLYPHS + 32 * MIB);
    expect_failures(&figures, "glyphs ");
    free(block);

    void *mappings[MAPPINGS];
    for (size_t i = 0; i < MAPPINGS; i++) {
        mappings[i] = mmap(NULL, MIB, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        memset(mappings[i], 1, MIB);
    }
    figures.highest = gauge_read(GLYPHS);
    expect_failures(&figures, "resident mappings ");
    for (size_t i = 0; i < MAPPINGS; i++) {
        munmap(mappings[i], MIB);
    }
}

static void files_that_grow_too_much_are_found(void **state)
{
    (void)state;
    SoakFigures figures = good_figures();
    Database database;
    books_file_open(&database, test_scratch("soak/" BOOKS_FILE).text);
    database_run(&database, "CREATE TABLE litter AS SELECT zeroblob(40000)");
    database_close(&database);
    figures.disk = gauge_disk(test_scratch("soak").text);
    expect_failures(&figures, "database ");

    assert_int_equal(truncate(test_save("soak/backups/litter", "").text, (off_t)4 * MIB), 0);
    figures.disk = gauge_disk(test_scratch("soak").text);
    expect_failures(&figures, "database folder ");
}

static void a_soak_that_tried_too_little_fails(void **state)
{
    (void)state;
    SoakFigures figures = good_figures();
    figures.played_ticks[1] += figures.played_ticks[2];
    figures.played_ticks[2] = 0;
    figures.power_cuts = figures.tickets = 0;
    figures.played_through_wrap = false;
    expect_failures(&figures, "play trouble wrap books ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixty_days_pass_every_check),
        cmocka_unit_test(the_audit_finds_one_too_many_of_anything),
        cmocka_unit_test(real_leaks_are_found),
        cmocka_unit_test(files_that_grow_too_much_are_found),
        cmocka_unit_test(a_soak_that_tried_too_little_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
