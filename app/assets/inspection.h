/* The crypto board's selftest, run on the loader's own line. For the loader's thread. */
#pragma once

#include "crypto_board/checks/selftest.h"
#include "crypto_board/host/host.h"

typedef struct InspectionReport {
    uint32_t number; /* of the request that it answers */
    bool done;
    float progress;
    Findings findings; /* once it is done */
} InspectionReport;

/* Zeroed, none is under way. */
typedef struct Inspection {
    AdminClient *client;
    CryptoSelftest test;
} Inspection;

/* Borrows `line` from `host`, which must not be run until the inspection has ended. */
void inspection_begin(Inspection *inspection, Transport *line, const CryptoHost *host,
                      CryptoTestPlan plan, Micros now);

/* Updates the report, and ends the inspection when that is done. True if there is more to do at
 * once. */
bool inspection_step(Inspection *inspection, Micros now, InspectionReport *report);

void inspection_end(Inspection *inspection);
