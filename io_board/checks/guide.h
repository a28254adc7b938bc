/* The guided check: one walk round the table, in which a person works each button, acceptor,
 * dispenser and lamp in turn. The menu and reefcade-diag both run it. It is answered at the panel,
 * and it understands a panel whose wires it has found crossed. Step it after each io_tester_step().
 */
#pragma once

#include "io_board/checks/tester.h"

/* Each seat has those from GUIDE_BUTTON to GUIDE_STRIP. */
typedef enum GuideStep {
    GUIDE_CONNECT,
    GUIDE_REST, /* with every hand off */
    GUIDE_BUTTON,
    GUIDE_COIN,
    GUIDE_LOCKOUT, /* another coin, with the acceptor off */
    GUIDE_LINE_2,
    GUIDE_PAYOUT,
    GUIDE_TICKETS, /* did they come out here? */
    GUIDE_LAMP,
    GUIDE_LAMP_OFF, /* is it lit when it is switched off? */
    GUIDE_BUTTON_LAMP,
    GUIDE_STRIP,
    GUIDE_SWITCH,
    GUIDE_DOOR, /* does it read as shut when it is? */
    GUIDE_DONE,
} GuideStep;

typedef enum PartState {
    PART_UNTRIED,
    PART_GOOD,
    PART_DEAD,
    PART_CROSSED, /* another line has answered in its place */
    PART_BRIDGED, /* or along with it */
    PART_INVERTED,
    PART_STUCK,
    PART_NOT_FITTED,
    PART_MISPLACED, /* a money device, on the other kind of line */
} PartState;

typedef struct PartResult {
    PartState state;
    uint8_t group; /* of the line that answered, as in IoControls */
    uint8_t index;
} PartResult;

typedef struct SeatResults {
    PartResult acceptor; /* it is PART_STUCK if it takes coins while it is locked out */
    PartResult line_2;
    PartResult dispenser;
    PartResult lamp;
    PartResult button_lamps[LIT_BUTTON_COUNT];
    PartResult strip;
} SeatResults;

typedef struct GuidePlan {
    bool tickets;     /* the table has dispensers */
    bool strip;       /* and an LED strip */
    bool is_one_seat; /* of a larger table */
    bool searches;    /* the host tries several ports */
} GuidePlan;

enum { GUIDE_TICKET_COUNT = 4 }; /* the fewest that show a notch sensor the wrong way round */

typedef struct Guide {
    GuidePlan plan;
    GuideStep step;
    uint8_t group;   /* the seat, or IO_SWITCH_GROUP */
    uint8_t index;   /* of the button, its lamp or the switch */
    bool asks_again; /* since another line has answered, which may have been a slip */
    uint32_t serial; /* one more for each thing that it asks */
    Micros asked_at;

    IoControls rest;             /* what was on with every hand off */
    IoControls level;            /* the same, and what has stuck since */
    IoControls gesture;          /* what has moved since all was last at that level */
    uint16_t coin_lines_at_rest; /* masks of the seats with a trouble before the walk */
    uint16_t runaway_at_rest;
    uint32_t pulses[IO_MONEY_LINES]; /* that each has given */
    Micros pulsed_at;                /* the last in this step */
    uint32_t pulsed_lines;           /* a mask */
    uint32_t unasked[SEAT_LIMIT];    /* tickets, when the payout began */
    PartState lamp_when_on;
    bool has_seen_anyone;

    PartResult lines[IO_GROUP_COUNT][BUTTON_COUNT];
    SeatResults seats[SEAT_LIMIT];
} Guide;

Guide guide_begin(GuidePlan plan, Micros now);
void guide_step(Guide *guide, IoTester *tester, Micros now);

/* What the person is to do now. It has no check's name. */
Finding guide_prompt(const Guide *guide);

/* How much of the step's time has gone, from 0 to 1. */
float guide_waited(const Guide *guide, Micros now);

/* Whether a power button that stays down is part of the walk, and no wish to leave it. */
bool guide_expects_power(const Guide *guide, uint8_t seat);

/* One for each step, and then the one for a button that must be pressed again. */
enum { GUIDE_PROMPT_AGAIN = GUIDE_DONE, GUIDE_PROMPT_COUNT };
extern const FindingKind GUIDE_PROMPTS[GUIDE_PROMPT_COUNT];
