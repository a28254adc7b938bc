/* What the EEPROM keeps of a seat beside its coins and tickets. Being all bytes, it is stored as it
 * stands. */
#pragma once

#include "io_board/firmware/core/dispenser.h"

typedef struct SeatNotes {
    IoSeatAudits audits;
    DispenserNotes dispenser;
} SeatNotes;

_Static_assert(sizeof(SeatNotes) == 12, "the EEPROM's layout");
