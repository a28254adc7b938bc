#include "io_board/checks/switches.h"

#include "io_board/checks/findings.h"

size_t switch_count(size_t group)
{
    return group == IO_SWITCH_GROUP ? SWITCH_COUNT : BUTTON_COUNT;
}

const char *switch_name(size_t group, size_t index)
{
    static const char *const buttons[] = {"left", "right", "up",     "down",
                                          "fire", "power", "collect"};
    static const char *const switches[] = {"test", "service", "tilt", "door"};
    return group == IO_SWITCH_GROUP ? switches[index] : buttons[index];
}

void switch_watch_step(SwitchWatch *watch, const IoControls *held, Micros now)
{
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        const uint8_t before = watch->held.groups[group];
        const uint8_t down = held->groups[group];
        /* A switch is seen when it opens again, since one that only closes may be stuck. */
        watch->seen.groups[group] |= (uint8_t)(before & ~down);
        watch->stuck.groups[group] = 0;
        for (size_t index = 0; index < switch_count(group); index++) {
            const uint8_t bit = (uint8_t)(1U << index);
            if (!(before & down & bit)) {
                watch->held_since[group][index] = now;
            } else if (now - watch->held_since[group][index] >= SWITCH_STUCK_AFTER) {
                watch->stuck.groups[group] |= bit;
            }
        }
    }
    watch->held = *held;
    watch->began = watch->has_begun ? watch->began : now;
    watch->has_begun = true;
    watch->watched = now - watch->began;
}

SwitchState switch_watch_state(const SwitchWatch *watch, size_t group, size_t index)
{
    const unsigned bit = 1U << index;
    /* Whoever tests a cabinet has its door open. */
    const bool may_stay = group == IO_SWITCH_GROUP && bit == SWITCH_DOOR;
    if (watch->stuck.groups[group] & bit && !may_stay) {
        return SWITCH_STUCK;
    }
    if (watch->held.groups[group] & bit) {
        return SWITCH_HELD;
    }
    return watch->seen.groups[group] & bit ? SWITCH_SEEN : SWITCH_UNSEEN;
}

static int count_total(uint16_t seats)
{
    return __builtin_popcount(seats) * BUTTON_COUNT + SWITCH_COUNT;
}

static int count_seen(const SwitchWatch *watch, uint16_t seats)
{
    int count = 0;
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        count += group_is_fitted(seats, group) ? __builtin_popcount(watch->seen.groups[group]) : 0;
    }
    return count;
}

bool switch_watch_saw_all(const SwitchWatch *watch, uint16_t seats)
{
    return count_seen(watch, seats) == count_total(seats);
}

static void name_switch(Findings *findings, const char *check, IoFinding found, size_t group,
                        size_t index)
{
    /* A value with no name ends the list, so the cabinet's switches have no seat. */
    findings_add(findings, check, &IO_FINDINGS[found],
                 VALUES({"switch", .word = switch_name(group, index)},
                        {group == IO_SWITCH_GROUP ? NULL : "seat", .number = (int64_t)group + 1}));
}

void switch_watch_judge_held(const SwitchWatch *watch, uint16_t seats, StuckFindings kinds,
                             Findings *findings)
{
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        for (size_t index = 0; group_is_fitted(seats, group) && index < switch_count(group);
             index++) {
            if (switch_watch_state(watch, group, index) == SWITCH_STUCK) {
                name_switch(findings, "switches",
                            group == IO_SWITCH_GROUP ? kinds.of_cabinet : kinds.at_seat, group,
                            index);
            }
        }
    }
    if (findings_grade(findings, "switches") != GRADE_FAIL) {
        const bool is_brief =
            watch->watched < SWITCH_STUCK_AFTER && !switch_watch_saw_all(watch, seats);
        findings_add(findings, "switches",
                     &IO_FINDINGS[is_brief ? IO_FOUND_TOO_BRIEF : IO_FOUND_NONE_STUCK],
                     VALUES({"seats", .number = __builtin_popcount(seats)}));
    }
}

void switch_watch_judge_stuck(const SwitchWatch *watch, uint16_t seats, const IoReport *report,
                              Findings *findings)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if ((report->heartbeat.coin_stuck & seats) >> seat & 1) {
            const bool inverted = report->probe.settings.inverted_inputs.seats[seat] & IO_COIN_LINE;
            findings_add(findings, "switches",
                         &IO_FINDINGS[inverted ? IO_FOUND_COIN_STUCK_HIGH : IO_FOUND_COIN_STUCK],
                         VALUES({"seat", .number = (int64_t)seat + 1}));
        }
    }
    switch_watch_judge_held(watch, seats,
                            (StuckFindings){IO_FOUND_SEAT_STUCK, IO_FOUND_CABINET_STUCK}, findings);
    if (watch->stuck.groups[IO_SWITCH_GROUP] & SWITCH_DOOR) {
        findings_add(findings, "switches", &IO_FINDINGS[IO_FOUND_DOOR_OPEN], NULL);
    }
}

static void name_unseen(const SwitchWatch *watch, size_t group, Findings *findings)
{
    const uint8_t seen = watch->seen.groups[group];
    /* A seat with no switch at all is one fault, most likely its plug, and not seven. */
    if (seen == 0 && group != IO_SWITCH_GROUP) {
        findings_add(findings, "inputs", &IO_FINDINGS[IO_FOUND_SEAT_DEAD],
                     VALUES({"seat", .number = (int64_t)group + 1}));
        return;
    }
    for (size_t index = 0; index < switch_count(group); index++) {
        if (!(seen >> index & 1)) {
            name_switch(findings, "inputs",
                        group == IO_SWITCH_GROUP ? IO_FOUND_CABINET_UNSEEN : IO_FOUND_SEAT_UNSEEN,
                        group, index);
        }
    }
}

void switch_watch_judge_seen(const SwitchWatch *watch, uint16_t seats, bool tried_all,
                             Findings *findings)
{
    const bool all = switch_watch_saw_all(watch, seats);
    if (all || !tried_all) {
        findings_add(findings, "inputs", &IO_FINDINGS[all ? IO_FOUND_ALL_SEEN : IO_FOUND_SOME_SEEN],
                     VALUES({"seen", .number = count_seen(watch, seats)},
                            {"total", .number = count_total(seats)}));
        return;
    }
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        if (group_is_fitted(seats, group)) {
            name_unseen(watch, group, findings);
        }
    }
}
