#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "io_board/checks/selftest.h"
#include "tools/diag/commands.h"
#include "tools/diag/io_connection.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/print_findings.h"
#include "tools/diag/stop.h"

typedef struct IoCommand {
    IoTestPlan plan;
    bool open_ended;  /* Ctrl-C is a proper end */
    const char *hint; /* for when the test begins */
    /* May be NULL. Adds to the JSON in `more`, or prints if that is NULL. */
    void (*show)(const IoTester *tester, json_t *more);
} IoCommand;

static void show_phase(const IoSelftest *test, const IoConnection *connection)
{
    static const char *const phases[] = {"Looking for the IO board", "Entering test mode",
                                         "Testing", NULL};
    const bool timed = test->phase == IO_PHASE_TESTING;
    print_progress(phases[test->phase], (uint64_t)(connection->now - test->phase_began),
                   timed ? (uint64_t)test->plan.watch : 0);
}

static void run_to_end(IoConnection *connection, IoSelftest *test, const IoCommand *command)
{
    const IoTester *tester = &connection->tester;
    const bool attended = !connection->sim;
    bool played = false;
    for (Micros next_show = 0; test->phase != IO_PHASE_DONE && !stop_is_wanted();) {
        const IoControls held = tester->switches.held;
        const uint32_t swept = tester->outputs.swept;
        const IoPhase phase = test->phase;
        io_connection_step(connection);
        io_selftest_step(test, &connection->tester, connection->now);
        /* Nobody stands at a simulated board, so its switches and coins are worked for it. */
        if (!played && test->phase == IO_PHASE_TESTING &&
            connection->now - test->phase_began > MILLISECONDS(100)) {
            io_connection_simulate_inputs(connection);
            played = true;
        }
        if (attended && test->phase == IO_PHASE_TESTING && phase != IO_PHASE_TESTING) {
            print_progress(NULL, 0, 0);
            log_info("%s", command->hint);
        }
        if (attended && test->plan.checks & IO_CHECK_EVERY_INPUT) {
            print_presses(&held, &tester->switches.held);
        }
        OutputTest *outputs = &connection->tester.outputs;
        outputs->seen += outputs->seen < outputs->swept &&
                         io_connection_sees(connection, outputs->output, outputs->seat);
        if (tester->outputs.swept != swept) {
            print_progress(NULL, 0, 0);
            log_info("seat %d %s", tester->outputs.seat + 1, output_name(tester->outputs.output));
        }
        if (attended && connection->now >= next_show) {
            show_phase(test, connection);
            next_show = connection->now + MILLISECONDS(100);
        }
    }
    print_progress(NULL, 0, 0);
}

/* The self-test needs no person, so what nobody has tried is no part of its result. */
static void leave_out_untried(Findings *findings, bool pays, json_t *more)
{
    static const char *const checks[] = {"inputs", "coins", "payout"};
    json_t *names = json_array();
    for (size_t i = 0; i < COUNT_OF(checks) - pays; i++) {
        if (findings_drop_untested(findings, checks[i])) {
            json_array_append_new(names, json_string(checks[i]));
            if (!more) {
                printf("This result does not cover '%s' at every seat; 'io check' does.\n",
                       checks[i]);
            }
        }
    }
    json_object_set_new(more, "not_covered", names);
}

static int run(const DiagOptions *options, IoCommand command)
{
    IoConnection *connection = io_connection_new(options, true);
    Error error;
    if (options->save && !monitor_start_saving(&connection->monitor, options->save, &error)) {
        io_connection_free(connection);
        return cli_fail(&error);
    }
    command.plan.searches = board_is_searched(&options->io);
    command.plan.watch = options->watch > 0 ? options->watch : command.plan.watch;
    IoSelftest test = io_selftest_begin(command.plan, connection->now);
    run_to_end(connection, &test, &command);

    Findings findings = {0};
    io_selftest_judge(&test, &connection->tester, &findings);
    port_advise(options, &options->io, &findings);
    if (test.phase < (command.open_ended ? IO_PHASE_TESTING : IO_PHASE_DONE)) {
        add_interruption(&findings);
    }
    json_t *more = options->json ? json_object() : NULL;
    if (command.plan.checks == IO_SELFTEST_CHECKS) {
        leave_out_untried(&findings, command.plan.tickets > 0, more);
    }
    if (command.show && connection->tester.following) {
        command.show(&connection->tester, more);
    }
    const bool saved = monitor_stop_saving(&connection->monitor, &error);
    io_connection_free(connection);
    const int status = print_findings(&findings, options->json, more);
    return saved ? status : cli_fail(&error);
}

static void show_inputs(const IoTester *tester, json_t *more)
{
    static const char *const states[] = {"never-seen", "seen", "held", "stuck"};
    json_t *list = json_array();
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        const bool cabinet = group == IO_SWITCH_GROUP;
        for (size_t index = 0;
             (cabinet || tester->seats >> group & 1) && index < switch_count(group); index++) {
            json_array_append_new(
                list, json_pack("{so ss ss}", "seat",
                                cabinet ? json_null() : json_integer((json_int_t)group + 1),
                                "switch", switch_name(group, index), "state",
                                states[switch_watch_state(&tester->switches, group, index)]));
        }
    }
    json_object_set_new(more, "inputs", list);
}

static void show_bin(const LinePulses *pulses, int line, size_t bin, json_t *list)
{
    enum { BAR_LIMIT = 40 };
    const uint32_t *fates = pulses->bins[bin];
    const uint32_t taken = fates[IO_PULSE_TAKEN];
    const uint32_t rejected = fates[IO_PULSE_SHORT] + fates[IO_PULSE_LONG];
    const int most = bin + 1 < PULSE_BIN_COUNT ? PULSE_BINS_MS[bin + 1] - 1 : UINT16_MAX;
    const int seat = line % SEAT_LIMIT + 1;
    const bool is_second = line >= IO_LINE_2;
    if (taken + rejected == 0) {
        return;
    }
    if (list) {
        json_array_append_new(list,
                              json_pack("{si si si si sI sI}", "seat", seat, "line", 1 + is_second,
                                        "from_ms", PULSE_BINS_MS[bin], "to_ms", most, "taken",
                                        (json_int_t)taken, "rejected", (json_int_t)rejected));
        return;
    }
    printf("seat %-2d %s%3u to %3d ms %4u ", seat, is_second ? "line 2 " : "", PULSE_BINS_MS[bin],
           most, taken + rejected);
    for (uint32_t i = 0; i < taken + rejected && i < BAR_LIMIT; i++) {
        putchar(i < taken ? '#' : 'x');
    }
    puts(rejected > 0 ? "  (x: rejected)" : "");
}

static void show_pulses(const IoTester *tester, json_t *more)
{
    json_t *list = more ? json_array() : NULL;
    for (int line = 0; line < IO_MONEY_LINES; line++) {
        for (size_t bin = 0; tester->seats >> line % SEAT_LIMIT & 1 && bin < PULSE_BIN_COUNT;
             bin++) {
            show_bin(&tester->pulses.lines[line], line, bin, list);
        }
    }
    if (more) {
        json_object_set_new(more, "histogram", list);
    } else {
        putchar('\n');
    }
}

int io_selftest(const DiagOptions *options)
{
    /* A simulated dispenser drops nothing on the floor. */
    const uint32_t tickets =
        options->tickets > 0 ? options->tickets : board_is_simulated(&options->io);
    return run(options, (IoCommand){{IO_SELFTEST_CHECKS, SECONDS(2), .tickets = tickets},
                                    .hint = "testing; coins dropped while the lamps are lit are "
                                            "measured, and give no credit"});
}

int io_inputs(const DiagOptions *options)
{
    return run(options,
               (IoCommand){{IO_CHECK_SWITCHES | IO_CHECK_EVERY_INPUT, .watch = SECONDS(180)},
                           true,
                           "work every stick, button and switch; Ctrl-C ends it",
                           show_inputs});
}

int io_coins(const DiagOptions *options)
{
    return run(options, (IoCommand){{IO_CHECK_SWITCHES | IO_CHECK_COINS, .watch = SECONDS(60)},
                                    true,
                                    "drop several coins at each lit seat; Ctrl-C ends it",
                                    show_pulses});
}

int io_outputs(const DiagOptions *options)
{
    return run(
        options,
        (IoCommand){{IO_CHECK_OUTPUTS, .meters = options->meters},
                    .hint = "watch each output as it is named; 'io check' asks what you saw"});
}

int io_payout(const DiagOptions *options)
{
    const uint32_t tickets = options->tickets > 0 ? options->tickets : 1;
    return run(options,
               (IoCommand){{IO_CHECK_PAYOUT, .tickets = tickets}, .hint = "paying test tickets"});
}

int io_line(const DiagOptions *options)
{
    return run(options, (IoCommand){{IO_CHECK_LINE, .watch = SECONDS(10)},
                                    true,
                                    .hint = "move the cable and its plugs about; Ctrl-C ends it"});
}
