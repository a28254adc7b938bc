#include "io_board/checks/tester.h"

#include "common/link/line_check.h"
#include "io_board/checks/findings.h"

/* More than a sound line takes, and less than the 16 ms of an FTDI adapter's timer. */
static const Micros SLOW_TRIP = MILLISECONDS(15);

/* Both ways: the host counts the board's frames, and the board's probe counts the host's. */
static void count_frames(IoTester *tester, const IoReport *report, Micros now)
{
    const IoReport *before = &tester->report;
    const IoProbe *probe = &report->probe;
    /* Release 1 skips a number whenever its own buffer is full, as it may be while money moves. */
    if (payout_is_busy(&tester->payout) || probe->coin_lines || probe->second_lines ||
        probe->pulse_count != before->probe.pulse_count) {
        tester->busy_until = now + MILLISECONDS(500);
    }
    ChannelCounts frames = report->frames;
    if (!probe->counts_missed && now < tester->busy_until) {
        frames.frames_missed = before->frames.frames_missed;
    }
    line_counts_add(&tester->from_board, before->frames, frames);
    tester->to_board.whole += report->frames.frames_sent - before->frames.frames_sent;
    tester->to_board.damaged += (uint16_t)(probe->frames_bad - before->probe.frames_bad);
    tester->to_board.missed += (uint16_t)(probe->frames_missed - before->probe.frames_missed);
}

void io_tester_step(IoTester *tester, const IoReport *report, IoPresses presses, Micros now)
{
    const bool follows = report->present && report->has_probe;
    /* Counts can be compared with the last report only if the board has not gone or restarted
     * since. */
    const bool goes_on = tester->following && follows &&
                         report->link.connections == tester->report.link.connections &&
                         report->heartbeat.first_stamp == tester->report.heartbeat.first_stamp;
    if (goes_on) {
        count_frames(tester, report, now);
    } else {
        tester->lost |= tester->following;
        tester->pulses.following = false;
    }
    tester->report = *report;
    tester->following = follows;
    tester->ready = goes_on && report->heartbeat.test_mode && report->has_test_counts;
    if (follows) {
        switch_watch_step(&tester->switches, &presses.held, now);
        pulse_watch_step(&tester->pulses, &report->probe);
    }
    if (tester->ready) {
        payout_step(&tester->payout, report, now);
    } else {
        payout_stop(&tester->payout);
    }
    output_test_step(&tester->outputs, now);
}

IoHostOutputs io_tester_outputs(const IoTester *tester)
{
    IoHostOutputs outputs = {.control = {.test_mode = true}};
    output_test_apply(&tester->outputs, &outputs);
    outputs.lights.seat_count = (uint8_t)(32 - __builtin_clz(tester->seats | 1U));
    payout_apply(&tester->payout, &outputs.control);
    return outputs;
}

void io_tester_pay(IoTester *tester, uint16_t seats, uint32_t tickets, Micros now)
{
    if (tester->ready) {
        payout_start(&tester->payout, seats, tickets, &tester->report, now);
    }
}

static void judge_board(const IoReport *report, Findings *findings)
{
    int64_t coins = 0;
    int64_t tickets = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        coins += report->counters.counts.coins[seat];
        tickets += report->counters.counts.tickets[seat];
    }
    const bool failed = report->heartbeat.memory_failed;
    findings_add(findings, "board",
                 &IO_FINDINGS[failed ? IO_FOUND_MEMORY_FAILED : IO_FOUND_BOARD_WELL],
                 VALUES({"coins", .number = coins}, {"tickets", .number = tickets}));
    if (report->heartbeat.start == IO_START_WATCHDOG) {
        findings_add(findings, "board", &IO_FINDINGS[IO_FOUND_WATCHDOG], NULL);
    }
    if (report->heartbeat.wiring >= IO_WIRING_COUNT) {
        findings_add(findings, "board", &IO_FINDINGS[IO_FOUND_UNKNOWN_WIRING],
                     VALUES({"wiring", .number = report->heartbeat.wiring}));
    }
    if (!report->heartbeat.guards) {
        findings_add(findings, "board", &IO_FINDINGS[IO_FOUND_OLD_FIRMWARE],
                     VALUES({"release", .number = report->link.identity.firmware}));
    }
}

/* At any seat, since one that is not under test can have cut the supply of those that are. */
static void judge_troubles(const IoHeartbeat *heartbeat, Findings *findings)
{
    static const IoFinding found[IO_TROUBLE_COUNT] = {[IO_BLIND] = IO_FOUND_BLIND,
                                                      [IO_RUNAWAY] = IO_FOUND_RUNAWAY,
                                                      [IO_UNSTOPPED] = IO_FOUND_UNSTOPPED,
                                                      [IO_NOTCH_CHATTER] = IO_FOUND_NOTCH_CHATTER,
                                                      [IO_NOTCH_INVERTED] = IO_FOUND_NOTCH_INVERTED,
                                                      [IO_COIN_CHATTER] = IO_FOUND_COIN_CHATTER,
                                                      [IO_LINE_2_STUCK] = IO_FOUND_LINE_2_STUCK,
                                                      [IO_LINE_2_CHATTER] =
                                                          IO_FOUND_LINE_2_CHATTER};
    for (size_t trouble = 0; trouble < IO_TROUBLE_COUNT; trouble++) {
        for (int seat = 0; seat < SEAT_LIMIT; seat++) {
            if (heartbeat->troubles[trouble] >> seat & 1) {
                findings_add(findings, "board", &IO_FINDINGS[found[trouble]],
                             VALUES({"seat", .number = seat + 1}));
            }
        }
    }
}

static double share_spoilt(LineCounts counts)
{
    const uint64_t spoilt = line_counts_spoilt(counts);
    return spoilt > 0 ? (double)spoilt / (double)(counts.whole + spoilt) : 0;
}

static LineCounts frames_to_board(const IoTester *tester)
{
    LineCounts counts = tester->to_board;
    const uint64_t answered = tester->report.trips.count + tester->from_board.missed;
    /* Release 1 counts no gaps, but it answers each frame unless two come close together. */
    if (!tester->report.probe.counts_missed && answered + 2 < counts.whole * 4 / 5) {
        counts.missed = counts.whole - answered;
    }
    const uint64_t spoilt = line_counts_spoilt(counts);
    counts.whole -= spoilt < counts.whole ? spoilt : counts.whole;
    return counts;
}

static void judge_line(const IoTester *tester, Findings *findings)
{
    const IoTrips *trips = &tester->report.trips;
    /* One direction that loses frames must not be thinned out by the other. */
    const LineCounts to_board = frames_to_board(tester);
    line_check_errors(
        share_spoilt(to_board) > share_spoilt(tester->from_board) ? to_board : tester->from_board,
        findings);
    /* It goes by the quickest trip, since a busy host slows only some of them. */
    if (trips->count > 0) {
        findings_add(findings, "line",
                     &IO_FINDINGS[trips->least > SLOW_TRIP ? IO_FOUND_SLOW_TRIPS : IO_FOUND_TRIPS],
                     VALUES({"count", .number = trips->count},
                            {"mean_us", .number = trips->total / trips->count},
                            {"least_us", .number = trips->least},
                            {"worst_us", .number = trips->worst}));
    }
}

void io_tester_judge(const IoTester *tester, unsigned checks, Findings *findings)
{
    const IoReport *report = &tester->report;
    if (!report->present) {
        line_check_missing(&report->link, report->frames, findings);
        return;
    }
    line_check_found(&report->link, report->port, findings);
    if (tester->lost) {
        findings_add(findings, "connection", &LINE_FINDINGS[LINE_LOST], NULL);
    }
    if (checks & IO_CHECK_BOARD) {
        judge_board(report, findings);
    }
    if (checks & ~(unsigned)IO_CHECK_LINE && report->heartbeat.wiring == IO_WIRING_DIRECT &&
        tester->seats >> IO_DIRECT_SEATS) {
        findings_add(findings, "board", &IO_FINDINGS[IO_FOUND_TOO_FEW_SEATS], NULL);
    }
    if (checks & (IO_CHECK_BOARD | IO_CHECK_COINS | IO_CHECK_PAYOUT)) {
        judge_troubles(&report->heartbeat, findings);
    }
    if (checks & IO_CHECK_LINE) {
        judge_line(tester, findings);
    }
    if (checks & IO_CHECK_SWITCHES) {
        switch_watch_judge_stuck(&tester->switches, tester->seats, report, findings);
    }
    if (checks & (IO_CHECK_INPUTS | IO_CHECK_EVERY_INPUT)) {
        switch_watch_judge_seen(&tester->switches, tester->seats, checks & IO_CHECK_EVERY_INPUT,
                                findings);
    }
    if (checks & IO_CHECK_COINS) {
        pulse_watch_judge(&tester->pulses, tester->seats, &report->probe.settings, findings);
    }
    if (checks & IO_CHECK_OUTPUTS) {
        output_test_judge(&tester->outputs, findings);
    }
    if (checks & IO_CHECK_PAYOUT) {
        payout_judge(&tester->payout, findings);
    }
}
