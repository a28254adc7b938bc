#include "io_board/checks/device_check.h"

#include <string.h>

#include "common/link/line_check.h"
#include "io_board/checks/findings.h"

void device_check_step(DeviceCheck *check, const DeviceStatus *status, Micros now)
{
    for (size_t seat = 0; check->last.state == DEVICE_PRESENT && seat < SEAT_LIMIT; seat++) {
        /* A device may start its count again with each test. */
        const int32_t rise = count_lead(status->test_money[seat], check->last.test_money[seat]);
        check->money[seat] += rise > 0 ? (uint32_t)rise : 0;
    }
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
    findings_add_text(findings, "connection",
                      status->simulated ? &IO_FINDINGS[IO_FOUND_DEVICE_SIMULATED]
                                        : &IO_FINDINGS[IO_FOUND_DEVICE],
                      NULL, status->port);
    if (status->outdated) {
        findings_add_text(findings, "connection", &IO_FINDINGS[IO_FOUND_DEVICE_OUTDATED], NULL,
                          status->outdated);
    }
    if (status->needs_care) {
        findings_add_text(findings, "connection", &IO_FINDINGS[IO_FOUND_DEVICE_NEEDS_CARE], NULL,
                          status->needs_care);
    }
    if (status->memory_failed) {
        findings_add(findings, "connection", &IO_FINDINGS[IO_FOUND_DEVICE_MEMORY], NULL);
    }
    if (status->seat_limit > 0 && seats >> status->seat_limit) {
        findings_add(findings, "connection", &IO_FINDINGS[IO_FOUND_DEVICE_TOO_FEW_SEATS],
                     VALUES({"seat", .number = status->seat_limit}));
    }
}

static void judge_switches(const DeviceCheck *check, uint16_t seats, Findings *findings)
{
    static const StuckFindings kinds = {IO_FOUND_DEVICE_SEAT_STUCK, IO_FOUND_DEVICE_CABINET_STUCK};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if ((check->last.coin_stuck & seats) >> seat & 1) {
            findings_add(findings, "switches", &IO_FINDINGS[IO_FOUND_DEVICE_COIN_STUCK],
                         VALUES({"seat", .number = (int64_t)seat + 1}));
        }
    }
    switch_watch_judge_held(&check->switches, seats, kinds, findings);
}

void device_check_judge_money(const DeviceCheck *check, Findings *findings)
{
    int64_t count = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        count += check->money[seat];
    }
    findings_add(findings, "coins",
                 &IO_FINDINGS[count > 0 ? IO_FOUND_DEVICE_TOOK : IO_FOUND_DEVICE_TOOK_NONE],
                 VALUES({"count", .number = count}));
}

void device_check_judge(const DeviceCheck *check, unsigned roles, uint16_t seats,
                        Findings *findings)
{
    const DeviceStatus *status = &check->last;
    if (!check->was_found) {
        findings_add_text(findings, "connection", &IO_FINDINGS[IO_FOUND_DEVICE_ABSENT], NULL,
                          status->problem.text);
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
    if (roles & ROLE_PANEL) {
        judge_switches(check, seats, findings);
    }
}
