#include "io_board/checks/payout.h"

#include "io_board/checks/findings.h"

static const Micros COAST = MILLISECONDS(400);

/* Until the board has heard of a payout, a jam that it shows is the last one's. */
static const Micros HEARING = MILLISECONDS(300);

static bool is_busy(const SeatPayout *seat)
{
    return seat->state == PAYOUT_RUNNING || seat->state == PAYOUT_COASTING;
}

void payout_start(TestPayout *payout, uint16_t seats, uint32_t tickets, const IoReport *report,
                  Micros now)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (seats >> seat & 1 && !is_busy(&payout->seats[seat])) {
            payout->seats[seat] =
                (SeatPayout){PAYOUT_RUNNING, report->test_counts.tickets[seat], tickets, 0, now};
        }
    }
}

static void step_seat(SeatPayout *seat, uint32_t count, bool jammed, Micros now)
{
    /* A count that goes back is from a board that has restarted, and would pay it all again. */
    if (io_count_lead(count, seat->first + seat->paid) < 0) {
        seat->state = PAYOUT_STOPPED;
        return;
    }
    if (count - seat->first != seat->paid) {
        seat->paid = count - seat->first;
        seat->moved_at = now;
    }
    if (seat->paid >= seat->asked) {
        /* It waits a little after the last ticket, in case the motor runs on and pays one more. */
        seat->state = now - seat->moved_at >= COAST ? PAYOUT_PAID : PAYOUT_COASTING;
    } else if (jammed && (seat->paid > 0 || now - seat->moved_at >= HEARING)) {
        seat->state = PAYOUT_JAMMED;
    }
}

void payout_step(TestPayout *payout, const IoReport *report, Micros now)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (is_busy(&payout->seats[seat])) {
            step_seat(&payout->seats[seat], report->test_counts.tickets[seat],
                      report->heartbeat.jammed >> seat & 1, now);
        }
    }
}

void payout_stop(TestPayout *payout)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (is_busy(&payout->seats[seat])) {
            payout->seats[seat].state = PAYOUT_STOPPED;
        }
    }
}

bool payout_is_busy(const TestPayout *payout)
{
    bool busy = false;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        busy |= is_busy(&payout->seats[seat]);
    }
    return busy;
}

void payout_apply(const TestPayout *payout, IoControl *control)
{
    control->visits = payout->visits;
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        const SeatPayout *seat = &payout->seats[index];
        if (seat->state == PAYOUT_RUNNING) {
            control->pay |= (uint16_t)(1U << index);
            /* Whoever tries a dispenser is attending to it, so one that has stopped may run. */
            control->visits |= (uint16_t)(1U << index);
            control->ticket_targets[index] = seat->first + seat->asked;
        }
    }
}

void payout_judge_seat(const SeatPayout *seat, size_t index, Findings *findings)
{
    IoFinding found = IO_FOUND_PAYOUT_STOPPED;
    if (seat->state == PAYOUT_JAMMED) {
        found = IO_FOUND_JAM;
    } else if (seat->paid > seat->asked) {
        found = IO_FOUND_OVERPAID;
    }
    findings_add(findings, "payout", &IO_FINDINGS[found],
                 VALUES({"seat", .number = (int64_t)index + 1}, {"paid", .number = seat->paid},
                        {"asked", .number = seat->asked}));
}

void payout_judge(const TestPayout *payout, Findings *findings)
{
    const size_t before = findings->count;
    int64_t tickets = 0;
    int64_t seats = 0;
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        const SeatPayout *seat = &payout->seats[index];
        if (seat->paid == seat->asked) {
            tickets += seat->paid;
            seats += seat->asked > 0;
            continue;
        }
        payout_judge_seat(seat, index, findings);
    }
    if (seats > 0) {
        findings_add(findings, "payout", &IO_FINDINGS[IO_FOUND_PAID],
                     VALUES({"tickets", .number = tickets}, {"seats", .number = seats}));
    } else if (findings->count == before) {
        findings_add(findings, "payout", &IO_FINDINGS[IO_FOUND_NO_PAYOUT], NULL);
    }
}
