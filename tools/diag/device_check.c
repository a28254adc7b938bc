#include "tools/diag/device_check.h"

#include <string.h>

#include "common/link/line_check.h"

static const FindingKind FOUND = {"found", GRADE_PASS, "on {text}"};
static const FindingKind FOUND_SIMULATED = {"found-simulated", GRADE_PASS,
                                            "a SIMULATED device on {text}"};
static const FindingKind ABSENT = {"absent", GRADE_FAIL, "{text}"};
static const FindingKind OUTDATED = {"outdated", GRADE_WARNING, "{text}"};
static const FindingKind NO_MEMORY = {"memory-failed", GRADE_FAIL,
                                      "it can no longer keep its counts: replace it"};
static const FindingKind TOO_FEW_SEATS = {
    "too-few-seats", GRADE_FAIL,
    "it reads no seat beyond seat {seat}: take the others out of its 'seats'"};
static const FindingKind NONE_STUCK = {"none-stuck", GRADE_PASS,
                                       "no switch or coin line of {seats} seat{seats:s} is stuck"};
static const FindingKind TOO_BRIEF = {"too-brief", GRADE_UNTESTED,
                                      "too brief to tell a stuck switch: test for 4 s or more"};
static const FindingKind SEAT_STUCK = {
    "stuck-switch", GRADE_FAIL,
    "seat {seat} {switch} is stuck on: free the switch, and check that it is wired to NO"};
static const FindingKind CABINET_STUCK = {
    "stuck-cabinet-switch", GRADE_FAIL,
    "the {switch} switch is stuck on: free it, and check that it is wired to NO"};
static const FindingKind COIN_STUCK = {
    "stuck-coin-line", GRADE_FAIL,
    "seat {seat} coin line is stuck: check the acceptor for a jam, and its NO/NC switch"};

void device_check_step(DeviceCheck *check, const DeviceStatus *status, Micros now)
{
    check->last = *status;
    if (status->state != DEVICE_PRESENT) {
        check->was_lost = check->was_found;
        return;
    }
    if (!check->was_found) {
        check->was_found = true;
        check->at_first = status->traffic;
    } else if (status->restarted || status->traffic.reconnects != check->at_first.reconnects) {
        check->was_lost = true;
    }
    IoControls held;
    memcpy(held.groups, status->panel.held.seats, SEAT_LIMIT);
    held.groups[IO_SWITCH_GROUP] = status->panel.held.switches;
    switch_watch_step(&check->switches, &held, now);
}

static void judge_connection(const DeviceStatus *status, uint16_t seats, Findings *findings)
{
    findings_add_text(findings, "connection", status->simulated ? &FOUND_SIMULATED : &FOUND, NULL,
                      status->port);
    if (status->outdated) {
        findings_add_text(findings, "connection", &OUTDATED, NULL, status->outdated);
    }
    if (status->memory_failed) {
        findings_add(findings, "connection", &NO_MEMORY, NULL);
    }
    if (status->seat_limit > 0 && seats >> status->seat_limit) {
        findings_add(findings, "connection", &TOO_FEW_SEATS,
                     VALUES({"seat", .number = status->seat_limit}));
    }
}

static void judge_switches(const DeviceCheck *check, uint16_t seats, Findings *findings)
{
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        const bool is_seat = group != IO_SWITCH_GROUP;
        const FindingValue seat = {is_seat ? "seat" : NULL, .number = (int64_t)group + 1};
        if (!group_is_fitted(seats, group)) {
            continue;
        }
        for (size_t index = 0; index < switch_count(group); index++) {
            if (switch_watch_state(&check->switches, group, index) == SWITCH_STUCK) {
                findings_add(findings, "switches", is_seat ? &SEAT_STUCK : &CABINET_STUCK,
                             VALUES({"switch", .word = switch_name(group, index)}, seat));
            }
        }
        if (is_seat && check->last.coin_stuck >> group & 1) {
            findings_add(findings, "switches", &COIN_STUCK, VALUES(seat));
        }
    }
    if (findings_grade(findings, "switches") != GRADE_FAIL) {
        findings_add(findings, "switches",
                     check->switches.watched < SWITCH_STUCK_AFTER ? &TOO_BRIEF : &NONE_STUCK,
                     VALUES({"seats", .number = __builtin_popcount(seats)}));
    }
}

void device_check_judge(const DeviceCheck *check, uint16_t seats, Findings *findings)
{
    const DeviceStatus *status = &check->last;
    if (!check->was_found) {
        findings_add_text(findings, "connection", &ABSENT, NULL, status->problem.text);
        return;
    }
    if (check->was_lost) {
        findings_add(findings, "connection", &LINE_FINDINGS[LINE_LOST], NULL);
        return;
    }
    judge_connection(status, seats, findings);
    line_check_errors(
        (LineCounts){.whole = status->traffic.frames_ok - check->at_first.frames_ok,
                     .damaged = status->traffic.frames_bad - check->at_first.frames_bad},
        findings);
    judge_switches(check, seats, findings);
}
