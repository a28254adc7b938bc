#include "io_board/checks/selftest.h"

#include "common/link/line_check.h"
#include "io_board/checks/findings.h"

static const Micros ENTER_WITHIN = SECONDS(8);

IoSelftest io_selftest_begin(IoTestPlan plan, Micros now)
{
    return (IoSelftest){.plan = plan, .phase_began = now};
}

static void enter(IoSelftest *test, IoPhase phase, Micros now)
{
    test->phase = phase;
    test->phase_began = now;
}

static void start_testing(const IoTestPlan *plan, IoTester *tester, Micros now)
{
    if (plan->checks & IO_CHECK_OUTPUTS) {
        output_test_sweep(&tester->outputs, tester->seats, plan->meters, now);
    } else if (plan->checks & IO_CHECK_COINS) {
        /* The lamps show where to drop coins, and when. */
        tester->outputs.on.masks[DRIVE_ACCEPTOR] = tester->outputs.on.masks[DRIVE_LAMP] =
            tester->seats;
    }
    if (plan->tickets > 0) {
        io_tester_pay(tester, tester->seats, plan->tickets, now);
    }
}

static bool has_tested(const IoSelftest *test, const IoTester *tester, Micros now)
{
    const IoTestPlan *plan = &test->plan;
    if (plan->checks & IO_CHECK_EVERY_INPUT &&
        switch_watch_saw_all(&tester->switches, tester->seats)) {
        return true;
    }
    const bool too_soon_to_tell = plan->checks & IO_CHECK_SWITCHES &&
                                  now - test->found_at < SWITCH_STUCK_AFTER + MILLISECONDS(300);
    return now - test->phase_began >= plan->watch && !too_soon_to_tell &&
           !payout_is_busy(&tester->payout) && !tester->outputs.sweeping;
}

void io_selftest_step(IoSelftest *test, IoTester *tester, Micros now)
{
    const Micros waited = now - test->phase_began;
    switch (test->phase) {
    case IO_PHASE_CONNECTING:
        if (tester->report.present) {
            enter(test, IO_PHASE_ENTERING, now);
        } else if (line_check_gives_up(&tester->report.link, test->plan.searches, waited)) {
            enter(test, IO_PHASE_DONE, now);
        }
        test->found_at = now;
        break;
    case IO_PHASE_ENTERING:
        /* Switches are watched only while the board is followed, so their time counts from then. */
        if (!tester->following) {
            test->found_at = now;
        }
        if (tester->ready) {
            start_testing(&test->plan, tester, now);
            enter(test, IO_PHASE_TESTING, now);
        } else if (waited >= ENTER_WITHIN) {
            test->never_entered = true;
            enter(test, IO_PHASE_DONE, now);
        }
        break;
    case IO_PHASE_TESTING:
        if (!tester->ready || has_tested(test, tester, now)) {
            tester->lost |= !tester->ready;
            tester->outputs.on = (TestOutputs){{0}};
            enter(test, IO_PHASE_DONE, now);
        }
        break;
    case IO_PHASE_DONE:
        break;
    }
}

void io_selftest_judge(const IoSelftest *test, const IoTester *tester, Findings *findings)
{
    io_tester_judge(tester, test->never_entered ? IO_CHECK_LINE : test->plan.checks, findings);
    if (test->never_entered && findings_grade(findings, NULL) != GRADE_FAIL) {
        findings_add(findings, "board", &IO_FINDINGS[IO_FOUND_NO_TEST_MODE], NULL);
    }
}
