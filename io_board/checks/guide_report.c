#include "io_board/checks/guide_report.h"

#include "io_board/checks/findings.h"

typedef struct Report {
    const Guide *guide;
    const IoTester *tester;
    Findings *findings;
    const char *check;
    int64_t good; /* how many parts of this check */
    int64_t untried;
} Report;

/* `other` is the line that has answered for it, if any has. */
static void tell(Report *report, IoFinding found, size_t group, const char *part, PartResult other)
{
    FindingValue values[FINDING_VALUE_LIMIT] = {{0}};
    size_t count = 0;
    if (group != IO_SWITCH_GROUP) {
        values[count++] = (FindingValue){"seat", .number = (int64_t)group + 1};
    }
    if (part) {
        values[count++] = (FindingValue){"switch", .word = part};
    }
    if (other.state == PART_CROSSED || other.state == PART_BRIDGED) {
        values[count++] = (FindingValue){"other_seat", .number = other.group + 1};
        values[count++] = (FindingValue){part ? "other_switch" : NULL,
                                         .word = switch_name(other.group, other.index)};
    }
    findings_add(report->findings, report->check, &IO_FINDINGS[found], values);
}

/* True if it leaves nothing to tell. */
static bool tally(Report *report, PartState state)
{
    report->good += state == PART_GOOD;
    report->untried += state == PART_UNTRIED;
    return state == PART_GOOD || state == PART_UNTRIED;
}

static void conclude(Report *report)
{
    if (report->untried > 0) {
        findings_add(report->findings, report->check, &IO_FINDINGS[IO_FOUND_NOT_TRIED],
                     VALUES({"count", .number = report->untried}));
    }
    if (report->good > 0) {
        findings_add(report->findings, report->check, &IO_FINDINGS[IO_FOUND_TRIED],
                     VALUES({"count", .number = report->good}));
    }
    report->good = report->untried = 0;
}

/* Whether it has changed places with the other of its pair, which a setting can undo. */
static bool is_swapped(const Guide *guide, size_t seat, size_t index)
{
    const PartResult *own = &guide->lines[seat][index];
    if (seat == IO_SWITCH_GROUP || index >= 2 * (size_t)IO_PAIR_COUNT) {
        return false;
    }
    const PartResult *other = &guide->lines[seat][index ^ 1];
    return own->state == PART_CROSSED && own->group == seat && own->index == (index ^ 1) &&
           other->state == PART_CROSSED && other->group == seat && other->index == index;
}

static IoFinding finding_of_line(const Guide *guide, size_t group, size_t index)
{
    const PartResult *line = &guide->lines[group][index];
    const bool at_seat = group != IO_SWITCH_GROUP;
    switch (line->state) {
    case PART_CROSSED:
        if (!at_seat || line->group == IO_SWITCH_GROUP) {
            return IO_FOUND_SWITCH_CROSSED;
        }
        return IO_FOUND_CROSSED;
    case PART_BRIDGED:
        return at_seat && line->group != IO_SWITCH_GROUP ? IO_FOUND_BRIDGED
                                                         : IO_FOUND_SWITCH_BRIDGED;
    case PART_INVERTED:
        if (!at_seat && index == INDEX_DOOR) {
            return IO_FOUND_DOOR_INVERTED;
        }
        return at_seat ? IO_FOUND_INVERTED : IO_FOUND_SWITCH_INVERTED;
    case PART_STUCK:
        return at_seat ? IO_FOUND_SEAT_STUCK : IO_FOUND_CABINET_STUCK;
    case PART_NOT_FITTED:
        return IO_FOUND_NOT_FITTED;
    default:
        return at_seat ? IO_FOUND_SEAT_UNSEEN : IO_FOUND_CABINET_UNSEEN;
    }
}

static void judge_lines(Report *report, size_t group)
{
    const Guide *guide = report->guide;
    for (size_t index = 0; index < switch_count(group); index++) {
        const PartResult line = guide->lines[group][index];
        /* With nobody at the table, silence shows nothing. */
        const bool is_moot = line.state == PART_DEAD && !guide->has_seen_anyone;
        if (tally(report, is_moot ? PART_UNTRIED : line.state)) {
            continue;
        }
        if (!is_swapped(guide, group, index)) {
            tell(report, finding_of_line(guide, group, index), group, switch_name(group, index),
                 line);
        } else if (index % 2 == 0) {
            tell(report, IO_FOUND_SWAPPED, group, switch_name(group, index), line);
        }
    }
}

static void judge_acceptor(Report *report, size_t seat)
{
    static const IoFinding found[] = {[PART_DEAD] = IO_FOUND_NO_COIN,
                                      [PART_CROSSED] = IO_FOUND_COIN_CROSSED,
                                      [PART_INVERTED] = IO_FOUND_ACCEPTOR_INVERTED,
                                      [PART_STUCK] = IO_FOUND_NO_LOCKOUT,
                                      [PART_MISPLACED] = IO_FOUND_LINE_2_ON_COIN_LINE};
    const PartResult result = report->guide->seats[seat].acceptor;
    if (report->guide->coin_lines_at_rest >> seat & 1) {
        tell(report, IO_FOUND_COIN_INVERTED, seat, NULL, (PartResult){0});
    } else if (!tally(report, result.state)) {
        tell(report, found[result.state], seat, NULL, result);
    }
}

static void judge_money(Report *report, size_t seat)
{
    static const IoFinding found[] = {[PART_DEAD] = IO_FOUND_LINE_2_DEAD,
                                      [PART_CROSSED] = IO_FOUND_LINE_2_CROSSED,
                                      [PART_MISPLACED] = IO_FOUND_LINE_2_ON_COIN_LINE};
    judge_acceptor(report, seat);
    const PartResult result = report->guide->seats[seat].line_2;
    if (io_pulse_limits(&report->tester->report.probe.settings, IO_LINE_2).in_use &&
        result.state != PART_NOT_FITTED && !tally(report, result.state)) {
        tell(report, found[result.state], seat, NULL, result);
    }
}

static void judge_dispenser(Report *report, size_t seat)
{
    const PartResult result = report->guide->seats[seat].dispenser;
    const SeatPayout *payout = &report->tester->payout.seats[seat];
    if (result.state == PART_UNTRIED && payout->paid != payout->asked) {
        payout_judge_seat(payout, seat, report->findings);
    } else if (!tally(report, result.state)) {
        tell(report,
             result.state == PART_CROSSED ? IO_FOUND_MOTOR_CROSSED : IO_FOUND_TICKETS_ELSEWHERE,
             seat, NULL, result);
    }
}

/* A table may be built without any of the three kinds of light, and then all of that kind are dark.
 */
typedef struct Fitted {
    bool lamps;
    bool button_lamps;
    bool strip;
} Fitted;

static Fitted find_fitted(const Guide *guide, const IoTester *tester)
{
    const bool assumed = guide->plan.is_one_seat;
    Fitted fitted = {assumed, assumed, assumed};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const SeatResults *results = &guide->seats[seat];
        const bool counts = group_is_fitted(tester->seats, seat);
        fitted.lamps |= counts && results->lamp.state != PART_DEAD;
        fitted.strip |= counts && results->strip.state != PART_DEAD;
        for (size_t lamp = 0; counts && lamp < LIT_BUTTON_COUNT; lamp++) {
            fitted.button_lamps |= results->button_lamps[lamp].state != PART_DEAD;
        }
    }
    return fitted;
}

static void judge_lights(Report *report, size_t seat)
{
    static const IoFinding of_lamp[] = {[PART_DEAD] = IO_FOUND_LAMP_DARK,
                                        [PART_INVERTED] = IO_FOUND_LAMP_INVERTED,
                                        [PART_STUCK] = IO_FOUND_LAMP_STUCK};
    const Fitted fitted = find_fitted(report->guide, report->tester);
    const bool has_lights = report->tester->report.heartbeat.guards;
    const SeatResults *results = &report->guide->seats[seat];
    if (fitted.lamps && !tally(report, results->lamp.state)) {
        tell(report, of_lamp[results->lamp.state], seat, NULL, results->lamp);
    }
    for (size_t lamp = 0; has_lights && fitted.button_lamps && lamp < LIT_BUTTON_COUNT; lamp++) {
        const PartResult result = results->button_lamps[lamp];
        if (!tally(report, result.state)) {
            tell(report,
                 result.state == PART_CROSSED ? IO_FOUND_LAMP_CROSSED : IO_FOUND_BUTTON_DARK, seat,
                 switch_name(seat, INDEX_FIRE + lamp), result);
        }
    }
    if (has_lights && fitted.strip && report->guide->plan.strip &&
        !tally(report, results->strip.state)) {
        tell(report, IO_FOUND_STRIP_WRONG, seat, NULL, (PartResult){0});
    }
}

static void tell_unfitted(Fitted fitted, Findings *findings)
{
    if (!fitted.lamps) {
        findings_add(findings, "lights", &IO_FINDINGS[IO_FOUND_NO_LAMPS], NULL);
    }
    if (!fitted.button_lamps) {
        findings_add(findings, "lights", &IO_FINDINGS[IO_FOUND_NO_BUTTON_LAMPS], NULL);
    }
    if (!fitted.strip) {
        findings_add(findings, "lights", &IO_FINDINGS[IO_FOUND_NO_STRIP], NULL);
    }
}

static void judge_each(Report *report, const char *check, size_t group_count,
                       void (*judge)(Report *, size_t))
{
    report->check = check;
    for (size_t group = 0; group < group_count; group++) {
        if (group_is_fitted(report->tester->seats, group)) {
            judge(report, group);
        }
    }
    conclude(report);
}

void guide_judge(const Guide *guide, const IoTester *tester, Findings *findings)
{
    /* Closing the door, as the walk asks at its end, has the board forget a runaway. */
    IoTester remembering = *tester;
    remembering.report.heartbeat.troubles[IO_RUNAWAY] |= guide->runaway_at_rest;
    io_tester_judge(&remembering, IO_CHECK_BOARD | IO_CHECK_LINE, findings);
    if (!tester->report.present) {
        return;
    }
    Report report = {guide, tester, .findings = findings};
    judge_each(&report, "inputs", IO_GROUP_COUNT, judge_lines);
    pulse_watch_judge_widths(&tester->pulses, tester->seats & (uint16_t)~guide->coin_lines_at_rest,
                             &tester->report.probe.settings, findings);
    judge_each(&report, "coins", SEAT_LIMIT, judge_money);
    if (guide->plan.tickets) {
        judge_each(&report, "payout", SEAT_LIMIT, judge_dispenser);
    }
    tell_unfitted(find_fitted(guide, tester), findings);
    judge_each(&report, "lights", SEAT_LIMIT, judge_lights);
}

static void mend_seat(const Guide *guide, size_t seat, uint32_t *values)
{
    const uint32_t bit = 1U << seat;
    for (size_t index = 0; index < BUTTON_COUNT; index++) {
        /* The board inverts a line before the host swaps it. */
        const bool swaps =
            index < 2 * (size_t)IO_PAIR_COUNT && values[REEF_SWAP_PAIRS + index / 2] & bit;
        const bool inverted = guide->lines[seat][index].state == PART_INVERTED;
        values[REEF_INVERT_BUTTONS + (index ^ swaps)] ^= inverted ? bit : 0;
    }
    for (size_t pair = 0; pair < IO_PAIR_COUNT; pair++) {
        values[REEF_SWAP_PAIRS + pair] ^= is_swapped(guide, seat, 2 * pair) ? bit : 0;
    }
    const SeatResults *results = &guide->seats[seat];
    values[REEF_INVERT_OUTPUTS + IO_ACCEPTORS] ^=
        results->acceptor.state == PART_INVERTED ? bit : 0;
    values[REEF_INVERT_OUTPUTS + IO_LAMPS] ^= results->lamp.state == PART_INVERTED ? bit : 0;
}

void guide_mend(const Guide *guide, const IoTester *tester, uint32_t *values)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        mend_seat(guide, seat, values);
        /* Inverted, a line that is shorted would look sound, and its acceptor would keep coins. */
        if (line_pulses_count(&tester->pulses.lines[seat]) > 0) {
            values[REEF_INVERT_COIN] ^= guide->coin_lines_at_rest & tester->seats & 1U << seat;
        }
    }
    for (size_t index = 0; index < SWITCH_COUNT; index++) {
        values[REEF_INVERT_SWITCHES + index] ^=
            guide->lines[IO_SWITCH_GROUP][index].state == PART_INVERTED;
    }
    if (!find_fitted(guide, tester).strip) {
        values[REEF_STRIP_LEDS] = 0;
    }
    values[REEF_INVERT_NOTCH] ^=
        tester->report.heartbeat.troubles[IO_NOTCH_INVERTED] & tester->seats;
    /* A motor that runs unasked gets no setting: its driver may be shorted, or its wire crossed. */
    IoSettings timing = tester->report.probe.settings;
    pulse_watch_advise(&tester->pulses, tester->seats & (uint16_t)~guide->coin_lines_at_rest,
                       &timing);
    if (timing.pulse_min_ms != tester->report.probe.settings.pulse_min_ms) {
        values[REEF_PULSE_MIN_MS] = timing.pulse_min_ms;
    }
    if (timing.pulse_max_ms != tester->report.probe.settings.pulse_max_ms) {
        values[REEF_PULSE_MAX_MS] = timing.pulse_max_ms;
    }
    if (io_pulse_limits(&tester->report.probe.settings, IO_LINE_2).in_use) {
        values[REEF_LINE_2_MIN_MS] = timing.line_2_min_ms;
        values[REEF_LINE_2_MAX_MS] = timing.line_2_max_ms;
    }
}
