/* Watches the sticks, buttons and cabinet switches for those that are stuck or never seen. Zeroed,
 * it has seen nothing. */
#pragma once

#include "common/link/finding.h"
#include "io_board/checks/findings.h"
#include "io_board/drivers/reef/host.h"

/* Longer than anyone presses a button to try it. */
#define SWITCH_STUCK_AFTER SECONDS(3)

typedef enum SwitchState {
    SWITCH_UNSEEN,
    SWITCH_SEEN, /* to go both ways */
    SWITCH_HELD,
    SWITCH_STUCK,
} SwitchState;

typedef struct SwitchWatch {
    IoControls held;
    IoControls seen;
    IoControls stuck;
    bool has_begun;
    Micros began;
    Micros watched;
    Micros held_since[IO_GROUP_COUNT][BUTTON_COUNT];
} SwitchWatch;

void switch_watch_step(SwitchWatch *watch, const IoControls *held, Micros now);

/* `group` is a seat from 0 or IO_SWITCH_GROUP, and `index` the number of a bit in it. */
SwitchState switch_watch_state(const SwitchWatch *watch, size_t group, size_t index);
/* The numbers of some bits. */
enum { INDEX_UP = 2, INDEX_DOWN = 3, INDEX_FIRE = 4, INDEX_POWER = 5, INDEX_DOOR = 3 };

static inline bool group_is_fitted(uint16_t seats, size_t group)
{
    return group == IO_SWITCH_GROUP || seats >> group & 1;
}

size_t switch_count(size_t group);
const char *switch_name(size_t group, size_t index);

/* `seats` is a mask of those that the table has. */
bool switch_watch_saw_all(const SwitchWatch *watch, uint16_t seats);

/* What to say of a switch that is stuck, since the remedy depends on the board. */
typedef struct StuckFindings {
    IoFinding at_seat;
    IoFinding of_cabinet;
} StuckFindings;

/* Ends the check "switches" of any device, after its coin lines have been judged. */
void switch_watch_judge_held(const SwitchWatch *watch, uint16_t seats, StuckFindings kinds,
                             Findings *findings);

/* All of that check, for our own board. */
void switch_watch_judge_stuck(const SwitchWatch *watch, uint16_t seats, const IoReport *report,
                              Findings *findings);

/* The check "inputs": what was never seen. That is a fault only if someone `tried_all`. */
void switch_watch_judge_seen(const SwitchWatch *watch, uint16_t seats, bool tried_all,
                             Findings *findings);
