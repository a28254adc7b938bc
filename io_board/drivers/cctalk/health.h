/* What is wrong with a device. An event tells of a trouble's start, and the device's self-check of
 * whether it lasts. */
#pragma once

#include "common/base/clock.h"
#include "io_board/drivers/cctalk/coinage.h"
#include "io_board/drivers/cctalk/events.h"

/* The codes of a validator's events. */
typedef enum CctalkNoteCode {
    CCTALK_NOTE_RETURNED = 1,
    CCTALK_NOTE_INVALID = 2,
    CCTALK_NOTE_MISFED = 3,
    CCTALK_NOTE_JAMMED_IN_REACH = 6,
    CCTALK_NOTE_JAMMED_IN_STACKER = 7,
    CCTALK_STACKER_WELL = 10,
    CCTALK_STACKER_REMOVED = 11,
    CCTALK_STACKER_INSERTED = 12,
    CCTALK_STACKER_FAULTY = 13,
    CCTALK_STACKER_FULL = 14,
    CCTALK_STACKER_JAMMED = 15,
    CCTALK_NOTE_JAMMED_INSIDE = 16,
    CCTALK_STRING_GUARD_FAULTY = 19,
    CCTALK_NOTE_STACKED_UNKNOWN = 21,
} CctalkNoteCode;

/* It starts zeroed. */
typedef struct CctalkHealth {
    uint8_t fault;   /* the self-check's code; the device takes nothing unless it is 0 */
    uint8_t trouble; /* as such a code, what only an event has told of */
    Micros trouble_at;
    bool is_checked;
    bool has_no_check;
    Micros check_at;
} CctalkHealth;

void cctalk_health_observe(CctalkHealth *health, bool takes_notes, CctalkEvent event, Micros now);

bool cctalk_health_wants_check(const CctalkHealth *health, Micros now);

/* `answer` is NULL if the device has no self-check. */
void cctalk_health_take_check(CctalkHealth *health, const Bytes *answer, Micros now);

/* False if all is well. */
bool cctalk_health_describe(const CctalkHealth *health, char text[CCTALK_TEXT_SIZE]);
