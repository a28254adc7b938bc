/* Both simulated boards at the far ends of pseudo-terminals, for a cabinet in another process. */
#pragma once

#include "common/base/worker.h"
#include "crypto_board/sim/sim.h"
#include "io_board/sim/board.h"

typedef struct Port {
    FilePath path; /* for the cabinet to open */
    int master;
    int slave;        /* held open, so that the master sees no hang-up before the cabinet comes */
    Transport *cable; /* to the board */
    Buffer to_board;  /* bytes that the other side has not yet had room for */
    Buffer to_cabinet;
} Port;

typedef struct Ports {
    Port io;
    Port crypto;
    SimMemory *memory;
    SimBoard *board; /* it moves only in ports_step() */
    CryptoSim *sim;
    Worker *crypto_thread;
} Ports;

/* Pairs the crypto board with the data directory. Close them whether or not this succeeds. */
bool ports_open(Ports *ports, const char *data_dir, Error *error);
void ports_close(Ports *ports);

/* Brings the IO board up to `now`. Call it each millisecond. */
void ports_step(Ports *ports, Micros now);
