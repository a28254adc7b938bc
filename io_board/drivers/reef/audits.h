/* Turns what our IO board reports of tests and of things gone astray into a device's terms. */
#pragma once

#include "io_board/device.h"
#include "io_board/drivers/reef/host.h"

/* Zeroed, it is ready. */
typedef struct ReefAudits {
    uint16_t described_ms[SEAT_LIMIT];
    char refusals[SEAT_LIMIT][128];

    /* Release 1 of the firmware keeps no audits, so its tests are counted here. */
    uint32_t test_tickets[SEAT_LIMIT];
    uint16_t coin_meters; /* masks of those that a test holds on */
    uint16_t ticket_meters;
} ReefAudits;

/* For each poll of a board that is present. `sent` is what it was last asked to do. */
void reef_audits_poll(ReefAudits *audits, const IoReport *report, const IoHostOutputs *sent,
                      DeviceStatus *status);

/* Fills in the audits of `counts`, whose identity is set. */
void reef_audits_read(const IoReport *report, const Counts *booked, Counts *counts);
