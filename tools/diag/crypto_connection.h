/* The line to a crypto board, real or simulated, with a monitor on it. The simulated board and its
 * cabinet live in a temporary folder that goes with the connection. */
#pragma once

#include "crypto_board/checks/selftest.h"
#include "crypto_board/sim/sim.h"
#include "tools/diag/monitor.h"
#include "tools/diag/options.h"

typedef struct CryptoConnection {
    AdminClient *client;
    Monitor monitor;
    CryptoSim *sim;      /* NULL for a real board */
    FilePath data_dir;   /* of the cabinet that the board should serve */
    CryptoTestPlan plan; /* with what is known of that cabinet */
    bool busy;           /* there is more to do at once */
    Micros began;
    Micros now;
} CryptoConnection;

CryptoConnection *crypto_connection_new(const DiagOptions *options, Error *error);
void crypto_connection_free(CryptoConnection *connection);

/* Waits for at most `timeout`, and takes what has come. */
void crypto_connection_step(CryptoConnection *connection, Micros timeout);

/* Makes the cabinet's identity, if the plan does not know it. */
bool crypto_connection_need_cabinet(CryptoConnection *connection, Error *error);
