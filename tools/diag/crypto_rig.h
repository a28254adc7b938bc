/* The line to a crypto board, real or simulated, with a monitor on it. The simulated board and its
 * cabinet live in a temporary folder that goes with the rig. */
#pragma once

#include "crypto_board/checks/selftest.h"
#include "crypto_board/sim/sim.h"
#include "tools/diag/monitor.h"
#include "tools/diag/request.h"

typedef struct CryptoRig {
    Service *service;
    Monitor monitor;
    CryptoSim *sim;    /* NULL for a real board */
    FilePath data_dir; /* of the cabinet that the board should serve */
    CryptoPlan plan;   /* with what is known of that cabinet */
    bool busy;         /* there is more to do at once */
    Micros began;
    Micros now;
} CryptoRig;

CryptoRig *crypto_rig_new(const Request *request, Error *error);
void crypto_rig_free(CryptoRig *rig);

/* Waits for at most `patience`, and takes what has come. */
void crypto_rig_step(CryptoRig *rig, Micros patience);

/* Makes the cabinet's identity, if the plan does not know it. */
bool crypto_rig_need_cabinet(CryptoRig *rig, Error *error);
