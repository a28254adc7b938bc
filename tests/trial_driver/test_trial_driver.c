/* The real cabinet with a driver that it was not written for. The test plays the hardware, whose
 * protocol is in trial/bus.h. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/clock.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tests/end_to_end/run.h"

#define CABINET (BUILD_DIR "/libexec/trial_driver_cabinet")
#define BOOKS (BUILD_DIR "/libexec/trial_driver_books")
#define PACK (SOURCE_DIR "/tests/release/0.1.0/blocks.pack")
#define KEYS (SOURCE_DIR "/tests/release/0.1.0/keys")
#define HEAD "[boards]\nio = none\n[device front]\nkind = trial\nseats = 2 3\n"

enum { SEAT_2 = 1 << 1, SEAT_3 = 1 << 2, PATIENCE_MS = 60000 };

/* The numbers of a question, in their order. */
typedef enum Output { LAMPS, ACCEPT, MOTORS, PULSE_MS, OUTPUT_COUNT } Output;

typedef struct Table {
    FilePath data;
    Running cabinet;
    int line;
    uint32_t outputs[OUTPUT_COUNT]; /* of the question that waits for an answer */
} Table;

static void await_input(int descriptor)
{
    assert_int_equal(poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, PATIENCE_MS), 1);
}

static void read_question(Table *table)
{
    char question[64] = "";
    await_input(table->line);
    assert_true(recv(table->line, question, sizeof question - 1, 0) > 0);
    question[strcspn(question, "\n")] = '\0';
    char *cursor = question;
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        const char *word = text_next_word(&cursor);
        assert_true(word && number_read_u32(word, 0, UINT16_MAX, &table->outputs[i], NULL));
    }
}

static void answer(Table *table, const char *line)
{
    assert_int_equal(send(table->line, line, strlen(line), MSG_NOSIGNAL), strlen(line));
    read_question(table);
}

static void idle_until(Table *table, Output output, uint32_t value)
{
    const Micros deadline = clock_now() + MILLISECONDS(PATIENCE_MS);
    while (table->outputs[output] != value) {
        if (clock_now() > deadline) {
            fail_test("output %d is %u, not %u", (int)output, table->outputs[output], value);
        }
        answer(table, "idle\n");
    }
}

/* It listens only until the driver has come, so that closing the line is like pulling a plug. */
static void plug_in(Table *table)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_copy(address.sun_path, sizeof address.sun_path, test_scratch("socket").text);
    const int listener = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, sizeof address) < 0 ||
        listen(listener, 1) < 0) {
        fail_test("cannot listen on %s", address.sun_path);
    }
    await_input(listener);
    table->line = accept(listener, NULL, NULL);
    unlink(address.sun_path);
    close(listener);
    read_question(table);
    idle_until(table, ACCEPT, SEAT_2 | SEAT_3);
    answer(table, "idle\n");
}

static Running start_cabinet(const char *data, const char *config_text)
{
    const FilePath config = test_save("table.ini", config_text);
    Running cabinet = {.report = test_scratch("report.json")};
    cabinet.process =
        process_start(WORDS(CABINET, "--headless", "--config", config.text, "--data-dir", data,
                            "--pack", PACK, "--keys", KEYS, "--report", cabinet.report.text),
                      NULL);
    return cabinet;
}

static void switch_on(Table *table)
{
    const FilePath config = file_path(HEAD "socket = %s\n", test_scratch("socket").text);
    table->cabinet = start_cabinet(table->data.text, config.text);
    plug_in(table);
    process_await_log(&table->cabinet.process, "ready", 1);
}

static json_t *switch_off(Table *table)
{
    json_t *report = run_finish(&table->cabinet, SIGTERM);
    close(table->line);
    return report;
}

static void check_seat_2(json_t *report, int coins, int credits, int paid, int owed)
{
    assert_int_equal(report_number(report, "seats.1.coins"), coins);
    assert_int_equal(report_number(report, "seats.1.credits"), credits);
    assert_int_equal(report_number(report, "seats.1.tickets_paid"), paid);
    assert_int_equal(report_number(report, "seats.1.tickets_owed"), owed);
    json_decref(report);
}

/* A lamp that comes on at seat 3 shows that the books have all that was said before. */
static void drop_coin_at_seat_3(Table *table)
{
    answer(table, "coin 3\n");
    idle_until(table, LAMPS, SEAT_3);
}

static void a_game_is_bought_played_and_paid_across_a_restart(void **state)
{
    (void)state;
    Table table = {.data = test_scratch("played")};
    /* The game is abandoned, and so pays its mercy tickets and no others. */
    process_expect(0, WORDS(BOOKS, "set", "--data-dir", table.data.text, "mercy_tickets=5",
                            "points_per_ticket=1000000", "abandon_seconds=5"));
    switch_on(&table);
    assert_int_equal(table.outputs[PULSE_MS], 50);
    answer(&table, "coin 2\n");
    idle_until(&table, LAMPS, SEAT_2);
    answer(&table, "buttons 2 16\n");
    answer(&table, "buttons 2 0\n");
    idle_until(&table, MOTORS, SEAT_2);
    answer(&table, "ticket 2\n");
    answer(&table, "ticket 2\n");
    answer(&table, "empty 2\n");
    process_await_log(&table.cabinet.process, "E41", 1);
    check_seat_2(switch_off(&table), 1, 0, 2, 3);

    process_expect(0, WORDS(BOOKS, "set", "--data-dir", table.data.text, "trial_pulse_ms=120"));
    switch_on(&table);
    assert_int_equal(table.outputs[PULSE_MS], 120);
    idle_until(&table, MOTORS, SEAT_2);
    for (int ticket = 0; ticket < 3; ticket++) {
        assert_int_equal(table.outputs[MOTORS], SEAT_2);
        answer(&table, "ticket 2\n");
    }
    assert_int_equal(table.outputs[MOTORS], 0);
    drop_coin_at_seat_3(&table);
    assert_int_equal(table.outputs[MOTORS], 0);
    answer(&table, "coin 2\n");
    idle_until(&table, LAMPS, SEAT_2 | SEAT_3);
    json_t *report = switch_off(&table);
    assert_int_equal(json_array_size(json_object_get(report, "faults_seen")), 0);
    check_seat_2(report, 2, 1, 5, 0);
}

static void unplugging_is_a_fault_that_clears_and_costs_no_coin(void **state)
{
    (void)state;
    Table table = {.data = test_scratch("unplugged")};
    switch_on(&table);
    answer(&table, "coin 2\n");
    close(table.line);
    process_await_log(&table.cabinet.process, "E10", 1);
    process_await_log(&table.cabinet.process, "front (seats: 2 3)", 1);
    plug_in(&table);
    process_await_log(&table.cabinet.process, "E10 cleared", 1);
    idle_until(&table, LAMPS, SEAT_2);
    json_t *report = switch_off(&table);
    assert_false(report_lists(report, "faults", "E10"));
    check_seat_2(report, 1, 1, 0, 0);
}

static void outputs_lapse_while_the_main_thread_hangs(void **state)
{
    (void)state;
    Table table = {.data = test_scratch("hung")};
    switch_on(&table);
    drop_coin_at_seat_3(&table);

    /* SIGSTOP would stop the driver's thread too. */
    const pid_t main_thread = table.cabinet.process.id;
    if (ptrace(PTRACE_SEIZE, main_thread, NULL, NULL) < 0) {
        json_decref(switch_off(&table));
        test_skip("this system does not let a test stop one thread with ptrace");
    }
    assert_int_equal(ptrace(PTRACE_INTERRUPT, main_thread, NULL, NULL), 0);
    assert_int_equal(waitpid(main_thread, NULL, 0), main_thread);
    idle_until(&table, ACCEPT, 0);
    assert_int_equal(table.outputs[LAMPS], 0);

    assert_int_equal(ptrace(PTRACE_DETACH, main_thread, NULL, NULL), 0);
    idle_until(&table, LAMPS, SEAT_3);
    json_decref(switch_off(&table));
}

static void a_bad_configuration_is_refused_with_its_file_and_line(void **state)
{
    (void)state;
    static const struct {
        const char *config, *place, *cause;
    } CASES[] = {
        {HEAD "sokcet = /x\n", "table.ini:6: ", "sokcet"},
        {HEAD "socket = x\n", "table.ini:6: ", "a socket's path starts with /"},
        {HEAD, "table.ini:3: ", "it needs the key 'socket'"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Running cabinet = start_cabinet(test_scratch("refused").text, CASES[i].config);
        const Outcome *outcome = process_wait(&cabinet.process);
        assert_int_equal(outcome->status, 1);
        assert_contains(outcome->err, CASES[i].place);
        assert_contains(outcome->err, CASES[i].cause);
    }
}

static void the_product_does_not_have_the_driver(void **state)
{
    (void)state;
    const FilePath config = test_save("table.ini", HEAD);
    const Outcome *outcome = run_expect(1, (Run){.words = WORDS("--config", config.text)});
    assert_contains(outcome->err, "table.ini:4: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_bought_played_and_paid_across_a_restart),
        cmocka_unit_test(unplugging_is_a_fault_that_clears_and_costs_no_coin),
        cmocka_unit_test(outputs_lapse_while_the_main_thread_hangs),
        cmocka_unit_test(a_bad_configuration_is_refused_with_its_file_and_line),
        cmocka_unit_test(the_product_does_not_have_the_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
