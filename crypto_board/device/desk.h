/* The board's store as it is open now, and the technician's errands that change it. */
#pragma once

#include "crypto_board/device/intake.h"

/* Set `folder` and `intake`, zero the rest, and reload it. */
typedef struct Desk {
    FilePath folder;
    FilePath lent_pack; /* empty unless it is served in place of `lent_slot` */
    uint8_t lent_slot;
    Store store;
    Intake *intake;
    uint32_t round; /* the tag of the intake's */
} Desk;

void desk_close(Desk *desk);

/* Reads the store again. */
void desk_reload(Desk *desk);

/* False if the request has no answer. */
bool desk_answer(Desk *desk, const Errand *request, Errand *answer);

/* Does a short step of an upload or a roll-back. False if there is none to do. */
bool desk_work(Desk *desk);
