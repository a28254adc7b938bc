#include "io_board/checks/guide.h"

#include <string.h>
#include <strings.h>

#include "common/link/line_check.h"

enum { SILENT_BUTTON_LIMIT = 3, FIRST_PRESS_SERIAL = 2, FIRST_PRESS_SECONDS = 60 };

/* The pulses of one coin come closer together than this. */
static const Micros COIN_ENDS = MILLISECONDS(1200);

/* After which a step goes without its answer. */
static const uint8_t PATIENCE_SECONDS[GUIDE_DONE + 1] = {
    [GUIDE_CONNECT] = 20,  [GUIDE_REST] = 4,         [GUIDE_BUTTON] = 10,  [GUIDE_COIN] = 30,
    [GUIDE_LOCKOUT] = 30,  [GUIDE_PAYOUT] = 30,      [GUIDE_TICKETS] = 20, [GUIDE_LAMP] = 20,
    [GUIDE_LAMP_OFF] = 20, [GUIDE_BUTTON_LAMP] = 20, [GUIDE_STRIP] = 20,   [GUIDE_SWITCH] = 20,
    [GUIDE_LINE_2] = 60,   [GUIDE_DOOR] = 30,        [GUIDE_DONE] = 1};

#define YES_OR_NO "Press fire for yes, or pull the stick down for no."
#define COIN_BACK "Pull the stick down if it comes back, or nothing happens."

const FindingKind GUIDE_PROMPTS[GUIDE_PROMPT_COUNT] = {
    [GUIDE_CONNECT] = {"ask-wait", GRADE_UNTESTED, "Waiting for the IO board."},
    [GUIDE_REST] = {"ask-rest", GRADE_UNTESTED,
                    "Take every hand off the panel. You will need two coins for each seat."},
    [GUIDE_BUTTON] = {"ask-button", GRADE_UNTESTED, "Seat {seat}: press {switch}, and let go."},
    [GUIDE_COIN] = {"ask-coin", GRADE_UNTESTED, "Seat {seat}: drop a coin. " COIN_BACK},
    [GUIDE_LOCKOUT] = {"ask-lockout", GRADE_UNTESTED, "Seat {seat}: drop another coin. " COIN_BACK},
    [GUIDE_LINE_2] = {"ask-line-2", GRADE_UNTESTED,
                      "Seat {seat}: pay on the second money line. Pull the stick down if nothing "
                      "happens, or push it up if no device is fitted."},
    [GUIDE_PAYOUT] = {"ask-payout", GRADE_UNTESTED, "Seat {seat}: watch the dispenser."},
    [GUIDE_TICKETS] = {"ask-tickets", GRADE_UNTESTED,
                       "Seat {seat}: did {count} tickets come out here? " YES_OR_NO},
    [GUIDE_LAMP] = {"ask-lamp", GRADE_UNTESTED, "Seat {seat}: is the credit lamp lit? " YES_OR_NO},
    [GUIDE_LAMP_OFF] = {"ask-lamp-again", GRADE_UNTESTED,
                        "Seat {seat}: is the credit lamp lit now? " YES_OR_NO},
    [GUIDE_BUTTON_LAMP] =
        {"ask-button-lamp", GRADE_UNTESTED,
         "Seat {seat}: press the button that is lit. Pull the stick down if none is."},
    [GUIDE_STRIP] = {"ask-strip", GRADE_UNTESTED,
                     "Seat {seat}: is the strip red at the left and blue at the right? Press fire "
                     "for yes and power for no, or pull the stick down if it is dark."},
    [GUIDE_SWITCH] = {"ask-switch", GRADE_UNTESTED,
                      "Work the {switch} switch. Pull a stick down if none is fitted."},
    [GUIDE_DOOR] = {"ask-door", GRADE_UNTESTED, "Shut the door, and then press fire."},
    [GUIDE_PROMPT_AGAIN] =
        {"ask-again", GRADE_UNTESTED,
         "Seat {seat}: another line answered. Press {switch} once more, and nothing else."},
};

/* What the person has done in this step, if anything. */
typedef struct Answer {
    bool is_given;
    bool is_late;     /* the time is up */
    IoControls lines; /* as the board saw them */
    PartResult means; /* the first of those, by its label on the panel */
} Answer;

Guide guide_begin(GuidePlan plan, Micros now)
{
    return (Guide){plan, .asked_at = now};
}

static bool has_line(const IoControls *lines, PartResult line)
{
    return lines->groups[line.group] >> line.index & 1;
}

static PartResult first_line(const IoControls *lines)
{
    uint8_t group = 0;
    while (group < IO_SWITCH_GROUP && lines->groups[group] == 0) {
        group++;
    }
    return (PartResult){PART_CROSSED, group, (uint8_t)(ffs(lines->groups[group]) - 1)};
}

static PartResult label_of(const Guide *guide, PartResult line)
{
    for (uint8_t group = 0; group < IO_GROUP_COUNT; group++) {
        for (uint8_t index = 0; index < BUTTON_COUNT; index++) {
            const PartResult *found = &guide->lines[group][index];
            if (found->state == PART_CROSSED && found->group == line.group &&
                found->index == line.index) {
                return (PartResult){PART_CROSSED, group, index};
            }
        }
    }
    return line;
}

/* A press counts once it is let go, so a stick that brushes a diagonal is one answer. */
static Answer take_answer(Guide *guide, const IoControls *held, Micros now)
{
    Answer answer = {.is_late = guide_waited(guide, now) >= 1};
    /* The door stays as it is put, and is no answer until its turn. */
    uint8_t *switches = &guide->level.groups[IO_SWITCH_GROUP];
    const uint8_t door = (held->groups[IO_SWITCH_GROUP] ^ *switches) & SWITCH_DOOR;
    *switches ^= door;
    if (guide->step == GUIDE_SWITCH) {
        guide->gesture.groups[IO_SWITCH_GROUP] |= door;
    }
    bool is_level = true;
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        const uint8_t moved = held->groups[group] ^ guide->level.groups[group];
        guide->gesture.groups[group] |= moved;
        is_level &= moved == 0;
        answer.is_given |= guide->gesture.groups[group] != 0;
    }
    answer.is_given &= is_level;
    if (answer.is_given) {
        answer.lines = guide->gesture;
        answer.means = label_of(guide, first_line(&answer.lines));
        guide->has_seen_anyone = true;
    }
    /* What has not come back by now has stuck, and must not hold up the other steps. */
    if (answer.is_given || answer.is_late) {
        guide->gesture = (IoControls){0};
        guide->level = *held;
    }
    return answer;
}

static bool says(Answer answer, uint8_t button)
{
    return answer.is_given && answer.means.group != IO_SWITCH_GROUP && answer.means.index == button;
}

static void drive(const Guide *guide, OutputTest *outputs)
{
    *outputs = (OutputTest){0};
    uint16_t *masks = outputs->on.masks;
    const uint16_t seat = (uint16_t)(1U << guide->group);
    if (guide->step == GUIDE_BUTTON || guide->step == GUIDE_STRIP) {
        masks[DRIVE_STRIP] = seat;
    } else if (guide->step == GUIDE_COIN || guide->step == GUIDE_LINE_2) {
        masks[DRIVE_ACCEPTOR] = seat;
    } else if (guide->step == GUIDE_LAMP) {
        masks[DRIVE_LAMP] = seat;
    } else if (guide->step == GUIDE_BUTTON_LAMP) {
        masks[DRIVE_FIRE_LAMP + guide->index] = seat;
    }
}

static bool is_wanted(const Guide *guide, const IoTester *tester, GuideStep step)
{
    const bool has_lights = tester->report.heartbeat.guards;
    switch (step) {
    case GUIDE_LINE_2:
        return io_pulse_limits(&tester->report.probe.settings, IO_LINE_2).in_use;
    case GUIDE_PAYOUT:
        /* A motor that runs away has cut the supply of them all. */
        return guide->plan.tickets && guide->runaway_at_rest == 0;
    case GUIDE_BUTTON_LAMP:
        return has_lights;
    case GUIDE_STRIP:
        return has_lights && guide->plan.strip;
    default:
        return true;
    }
}

static void start_payout(Guide *guide, IoTester *tester, Micros now)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        guide->unasked[seat] = io_audit(&tester->report.audits.seats[seat], AUDIT_TICKETS_UNASKED);
    }
    /* Crossed motors at the seats before may have cut the supply. */
    tester->payout.visits = IO_ALL_SEATS;
    io_tester_pay(tester, (uint16_t)(1U << guide->group), GUIDE_TICKET_COUNT, now);
}

/* A step past a seat's last is the next seat's first, and after the last seat come the switches. */
static void ask(Guide *guide, IoTester *tester, GuideStep step, unsigned index, Micros now)
{
    while (!is_wanted(guide, tester, step)) {
        step = step == GUIDE_PAYOUT ? GUIDE_LAMP : step + 1;
    }
    if (step == GUIDE_SWITCH && guide->group != IO_SWITCH_GROUP) {
        const unsigned first = guide->step == GUIDE_REST ? 0 : guide->group + 1U;
        const int next = ffs(tester->seats >> first << first);
        guide->group = next ? (uint8_t)(next - 1) : IO_SWITCH_GROUP;
        step = next ? GUIDE_BUTTON : GUIDE_SWITCH;
    }
    guide->step = step;
    guide->index = (uint8_t)index;
    guide->asks_again = false;
    guide->serial++;
    guide->asked_at = now;
    guide->pulsed_lines = 0;
    drive(guide, &tester->outputs);
    if (step == GUIDE_PAYOUT) {
        start_payout(guide, tester, now);
    }
}

/* False while it has no result. Another line must answer twice, since a hand may slip. */
static bool try_line(Guide *guide, Answer answer, Micros now)
{
    const PartResult own = {PART_GOOD, guide->group, guide->index};
    PartResult *result = &guide->lines[own.group][own.index];
    const bool is_door = own.group == IO_SWITCH_GROUP && own.index == INDEX_DOOR;
    const bool rests_on = has_line(&guide->rest, own) && !is_door;
    const bool has_moved = has_line(&answer.lines, own);
    IoControls others = answer.lines;
    others.groups[own.group] &= (uint8_t) ~(1U << own.index);
    const bool is_alone = memcmp(&others, &(IoControls){{0}}, sizeof others) == 0;
    if (answer.is_late) {
        *result = (PartResult){.state = has_line(&guide->level, own) && !is_door ? PART_STUCK
                                                                                 : PART_DEAD};
    } else if (has_moved && is_alone) {
        *result = own;
        result->state = rests_on ? PART_INVERTED : PART_GOOD;
    } else if (own.group == IO_SWITCH_GROUP && !has_moved && says(answer, INDEX_DOWN)) {
        *result = (PartResult){.state = rests_on ? PART_STUCK : PART_NOT_FITTED};
    } else if (answer.is_given && guide->asks_again && has_line(&others, *result)) {
        result->state = has_moved ? PART_BRIDGED : PART_CROSSED;
    } else if (answer.is_given) {
        *result = first_line(&others);
        result->state = PART_UNTRIED;
        guide->asks_again = true;
        guide->serial++;
        guide->asked_at = now;
    }
    return result->state != PART_UNTRIED;
}

/* Nobody is there, or its plug is out. To go on would pay tickets onto the floor. */
static bool seat_is_silent(const Guide *guide)
{
    unsigned silent = 0;
    for (size_t index = 0; index < SILENT_BUTTON_LIMIT; index++) {
        silent += guide->lines[guide->group][index].state == PART_DEAD;
    }
    return silent == SILENT_BUTTON_LIMIT;
}

static void step_line(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    if (!try_line(guide, answer, now)) {
        return;
    }
    const bool at_seat = guide->step == GUIDE_BUTTON;
    if (at_seat && seat_is_silent(guide)) {
        ask(guide, tester, GUIDE_SWITCH, 0, now);
    } else if (guide->index + 1U < switch_count(guide->group)) {
        ask(guide, tester, guide->step, guide->index + 1U, now);
    } else if (at_seat) {
        ask(guide, tester, GUIDE_COIN, 0, now);
    } else {
        const bool has_door = guide->lines[IO_SWITCH_GROUP][INDEX_DOOR].state == PART_GOOD;
        ask(guide, tester, has_door ? GUIDE_DOOR : GUIDE_DONE, 0, now);
    }
}

static void step_door(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    PartResult *door = &guide->lines[IO_SWITCH_GROUP][INDEX_DOOR];
    if (says(answer, INDEX_FIRE)) {
        door->state =
            guide->level.groups[IO_SWITCH_GROUP] & SWITCH_DOOR ? PART_INVERTED : PART_GOOD;
    } else if (answer.is_late) {
        door->state = PART_UNTRIED;
    } else {
        return;
    }
    ask(guide, tester, GUIDE_DONE, 0, now);
}

/* Noise on another seat's line says nothing of this one's money. */
static void watch_pulses(Guide *guide, const IoTester *tester, Micros now)
{
    const uint16_t *troubles = tester->report.heartbeat.troubles;
    const uint32_t chatters = troubles[IO_COIN_CHATTER] | (uint32_t)troubles[IO_LINE_2_CHATTER]
                                                              << IO_LINE_2;
    const size_t own = guide->group + (guide->step == GUIDE_LINE_2 ? (size_t)IO_LINE_2 : 0);
    for (size_t line = 0; line < IO_MONEY_LINES; line++) {
        const LinePulses *pulses = &tester->pulses.lines[line];
        const bool is_noise = pulses->last.width_ms < IO_PULSE_LEAST_MS || chatters >> line & 1;
        if (line_pulses_count(pulses) != guide->pulses[line] && (line == own || !is_noise)) {
            guide->pulsed_at = now;
            guide->pulsed_lines |= UINT32_C(1) << line;
        }
        guide->pulses[line] = line_pulses_count(pulses);
    }
}

static bool awaits_money(const Guide *guide, Answer answer, bool is_declined, Micros now)
{
    return !answer.is_late &&
           (guide->pulsed_lines ? now - guide->pulsed_at < COIN_ENDS : !is_declined);
}

/* Of money that has shown on other lines than its own, which are the ten from `first_line`. */
static PartResult strayed(const Guide *guide, unsigned first_line)
{
    const int seats = (int)(guide->pulsed_lines >> first_line & IO_ALL_SEATS);
    return seats ? (PartResult){PART_CROSSED, (uint8_t)(ffs(seats) - 1), 0}
                 : (PartResult){.state = PART_MISPLACED};
}

static void step_coin(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    if (awaits_money(guide, answer, says(answer, INDEX_DOWN), now)) {
        return;
    }
    const bool has_pulsed = guide->pulsed_lines != 0;
    PartResult *result = &guide->seats[guide->group].acceptor;
    const bool is_first = guide->step == GUIDE_COIN;
    if (has_pulsed && !(guide->pulsed_lines >> guide->group & 1)) {
        *result = strayed(guide, 0);
    } else if (!has_pulsed && !answer.is_given) {
        result->state = PART_UNTRIED;
    } else if (is_first) {
        result->state = has_pulsed ? PART_GOOD : PART_DEAD;
        ask(guide, tester, GUIDE_LOCKOUT, 0, now);
        return;
    } else if (has_pulsed) {
        result->state = result->state == PART_GOOD ? PART_STUCK : PART_INVERTED;
    }
    ask(guide, tester, GUIDE_LINE_2, 0, now);
}

/* Its lockout is not tried, since a card reader often has none. */
static void step_line_2(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    if (awaits_money(guide, answer, says(answer, INDEX_DOWN) || says(answer, INDEX_UP), now)) {
        return;
    }
    PartResult *result = &guide->seats[guide->group].line_2;
    if (guide->pulsed_lines >> (IO_LINE_2 + guide->group) & 1) {
        result->state = PART_GOOD;
    } else if (guide->pulsed_lines != 0) {
        *result = strayed(guide, IO_LINE_2);
    } else if (answer.is_given) {
        result->state = says(answer, INDEX_UP) ? PART_NOT_FITTED : PART_DEAD;
    }
    ask(guide, tester, GUIDE_PAYOUT, 0, now);
}

static void step_payout(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    if (payout_is_busy(&tester->payout) && !answer.is_late) {
        return;
    }
    payout_stop(&tester->payout);
    tester->payout.visits = 0;
    const SeatPayout *payout = &tester->payout.seats[guide->group];
    if (payout->paid == payout->asked) {
        ask(guide, tester, GUIDE_TICKETS, 0, now);
        return;
    }
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        /* The word of a runaway may come a frame before its count. */
        const bool has_run = tester->report.heartbeat.troubles[IO_RUNAWAY] >> seat & 1 ||
                             io_audit_since(&tester->report.audits.seats[seat],
                                            AUDIT_TICKETS_UNASKED, guide->unasked[seat]) > 0;
        if (seat != guide->group && has_run) {
            guide->seats[guide->group].dispenser = (PartResult){PART_CROSSED, seat, 0};
        }
    }
    ask(guide, tester, GUIDE_LAMP, 0, now);
}

/* Of a lamp that was in that state while it was switched on. */
static PartState lamp_state(PartState when_on, PartState when_off)
{
    if (when_on == PART_UNTRIED || when_off == PART_UNTRIED) {
        return PART_UNTRIED;
    }
    if (when_off == PART_DEAD) {
        return when_on;
    }
    return when_on == PART_GOOD ? PART_STUCK : PART_INVERTED;
}

static void step_question(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    PartState state = PART_UNTRIED;
    if (says(answer, INDEX_FIRE)) {
        state = PART_GOOD;
    } else if (says(answer, INDEX_DOWN)) {
        state = PART_DEAD;
    } else if (says(answer, INDEX_POWER) && guide->step == GUIDE_STRIP) {
        state = PART_CROSSED;
    } else if (!answer.is_late) {
        return;
    }
    SeatResults *seat = &guide->seats[guide->group];
    if (guide->step == GUIDE_TICKETS) {
        seat->dispenser.state = state;
    } else if (guide->step == GUIDE_LAMP) {
        guide->lamp_when_on = state;
    } else if (guide->step == GUIDE_LAMP_OFF) {
        seat->lamp.state = lamp_state(guide->lamp_when_on, state);
    } else {
        seat->strip.state = state;
    }
    ask(guide, tester, guide->step + 1, 0, now);
}

static void step_button_lamp(Guide *guide, IoTester *tester, Answer answer, Micros now)
{
    PartResult *result = &guide->seats[guide->group].button_lamps[guide->index];
    const PartResult pressed = answer.means;
    if (says(answer, INDEX_DOWN)) {
        result->state = PART_DEAD;
    } else if (answer.is_given && pressed.group != IO_SWITCH_GROUP && pressed.index >= INDEX_FIRE) {
        const bool is_own =
            pressed.group == guide->group && pressed.index == INDEX_FIRE + guide->index;
        *result = (PartResult){is_own ? PART_GOOD : PART_CROSSED, pressed.group, pressed.index};
    } else if (!answer.is_late) {
        return;
    }
    const bool is_last = guide->index + 1 == LIT_BUTTON_COUNT;
    ask(guide, tester, is_last ? GUIDE_STRIP : GUIDE_BUTTON_LAMP, is_last ? 0 : guide->index + 1U,
        now);
}

static void await_board(Guide *guide, IoTester *tester, Micros now)
{
    const IoReport *report = &tester->report;
    if (tester->ready) {
        ask(guide, tester, GUIDE_REST, 0, now);
    } else if (report->present ? guide_waited(guide, now) >= 1
                               : line_check_gives_up(&report->link, guide->plan.searches,
                                                     now - guide->asked_at)) {
        guide->step = GUIDE_DONE;
    }
}

void guide_step(Guide *guide, IoTester *tester, Micros now)
{
    if (guide->step == GUIDE_CONNECT) {
        await_board(guide, tester, now);
        return;
    }
    if (guide->step == GUIDE_DONE || !tester->ready) {
        guide->step = GUIDE_DONE;
        tester->outputs = (OutputTest){0};
        return;
    }
    const Answer answer = take_answer(guide, &tester->switches.held, now);
    watch_pulses(guide, tester, now);
    switch (guide->step) {
    case GUIDE_REST:
        guide->has_seen_anyone = false;
        if (answer.is_late) {
            guide->rest = guide->level;
            guide->coin_lines_at_rest =
                tester->report.heartbeat.coin_stuck &
                (uint16_t)~tester->report.heartbeat.troubles[IO_COIN_CHATTER];
            guide->runaway_at_rest = tester->report.heartbeat.troubles[IO_RUNAWAY];
            ask(guide, tester, GUIDE_SWITCH, 0, now);
        }
        break;
    case GUIDE_BUTTON:
    case GUIDE_SWITCH:
        step_line(guide, tester, answer, now);
        break;
    case GUIDE_COIN:
    case GUIDE_LOCKOUT:
        step_coin(guide, tester, answer, now);
        break;
    case GUIDE_LINE_2:
        step_line_2(guide, tester, answer, now);
        break;
    case GUIDE_DOOR:
        step_door(guide, tester, answer, now);
        break;
    case GUIDE_PAYOUT:
        step_payout(guide, tester, answer, now);
        break;
    case GUIDE_BUTTON_LAMP:
        step_button_lamp(guide, tester, answer, now);
        break;
    default:
        step_question(guide, tester, answer, now);
    }
}

Finding guide_prompt(const Guide *guide)
{
    const bool again = guide->asks_again && guide->step == GUIDE_BUTTON;
    return (Finding){&GUIDE_PROMPTS[again ? GUIDE_PROMPT_AGAIN : (int)guide->step],
                     {{"seat", .number = guide->group + 1},
                      {"switch", .word = switch_name(guide->group, guide->index)},
                      {"count", .number = GUIDE_TICKET_COUNT}},
                     .check = ""};
}

float guide_waited(const Guide *guide, Micros now)
{
    /* Somebody may still be on the way to the first seat. */
    const bool is_first = guide->serial == FIRST_PRESS_SERIAL;
    return (float)(now - guide->asked_at) /
           (float)SECONDS(is_first ? FIRST_PRESS_SECONDS : PATIENCE_SECONDS[guide->step]);
}

bool guide_expects_power(const Guide *guide, uint8_t seat)
{
    return guide->step == GUIDE_BUTTON_LAMP || guide->level.groups[seat] & BUTTON_POWER ||
           (guide->step == GUIDE_BUTTON && guide->index >= INDEX_FIRE);
}
