/* One ticket dispenser: when its motor may run, and what each notch means. docs/dispensers.md gives
 * the reasons. */
#pragma once

#include "io_board/firmware/core/pace.h"

/* Why a motor may not run until an attendant has been. */
typedef enum DispenserStop {
    STOP_NONE,
    STOP_BLIND,   /* it has run for too long with no notch */
    STOP_CHATTER, /* notches came faster than it can feed */
    STOP_RUNAWAY, /* it ran unasked, so every dispenser's supply is cut */
} DispenserStop;

/* What the EEPROM keeps of it. */
typedef struct DispenserNotes {
    uint8_t state; /* the DispenserStop in the top two bits, and below them the blind tickets */
    uint8_t pace[GAP_KINDS];
} DispenserNotes;

/* The motor's time that no notch accounts for, in the tickets that it would feed. */
typedef struct BlindRun {
    uint8_t tickets;
    uint16_t part_ms;
} BlindRun;

typedef enum NotchMeaning {
    NOTCH_ASKED,
    NOTCH_OVERRUN, /* unasked, but from a strip that ran on after its motor stopped */
    NOTCH_HASTY,   /* unasked, and too soon after the last for a motor to have fed it */
    NOTCH_STRAY,   /* unasked */
    NOTCH_FALSE,   /* from a sensor that is known to chatter */
} NotchMeaning;

typedef struct Dispenser {
    bool motor;
    bool jammed;  /* or empty; it tries again every few seconds, and the first notch clears this */
    bool owed;    /* it is behind its target */
    bool awaited; /* the motor has run since the last notch */
    bool notes_due;
    uint8_t stop; /* a DispenserStop */
    uint8_t coast_ms;
    uint16_t waited_ms; /* for a notch, or for the next try */

    BlindRun blind;
    uint8_t estimated; /* how many of those tickets are in the audits */
    bool forgot;       /* a power loss may have taken some of the blind run */

    /* Of the gap since the last notch. */
    bool gap_is_whole;
    uint8_t gap_kind;    /* a GapKind */
    uint8_t gap_tickets; /* that it has added to the blind run */
    uint16_t gap_ms;     /* of the motor's time */
    uint16_t notch_ms;   /* of that, with the sensor on */
    uint16_t quiet_ms;   /* of any time */

    Pace pace;
    uint8_t in_a_row;   /* tickets since the sensor was last seen to rest with the motor */
    uint8_t haste;      /* rises with each hasty notch */
    uint8_t wide_count; /* gaps in a row for most of which the sensor was on */
} Dispenser;

/* `kept` is what a reset has left of the blind run; NULL after a power loss. */
void dispenser_start(Dispenser *dispenser, const DispenserNotes *notes, const BlindRun *kept,
                     bool awaited);

/* Brings `notes` up to date, and says whether they have changed. Call it when `notes_due`. */
bool dispenser_save(Dispenser *dispenser, DispenserNotes *notes);

/* Every few milliseconds, and whenever the sensor changes, call these three in order. */

/* `ms` have passed since the last call, with the motor, the sensor and the supply as they were. */
void dispenser_pass_time(Dispenser *dispenser, uint8_t ms, bool on_notch, bool powered,
                         const IoSettings *settings);

/* Only if a notch has come. `dead` is whether the supply has been off for a while. */
NotchMeaning dispenser_take_notch(Dispenser *dispenser, bool dead, const IoSettings *settings);

/* Sets `motor`. `held` makes it wait, with no loss of patience. Returns how many more tickets may
 * have come out unseen. */
uint8_t dispenser_drive(Dispenser *dispenser, bool owed, bool held);

void dispenser_stop(Dispenser *dispenser, DispenserStop why);

/* An attendant has seen to it. If it had stopped, it gets the time of a few tickets. */
void dispenser_visit(Dispenser *dispenser);

bool dispenser_notch_is_inverted(const Dispenser *dispenser);
