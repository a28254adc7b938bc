/* The boards that are simulated in the process, and their cables. Scripts and bots act on them. */
#pragma once

#include "app/cabinet/options.h"
#include "app/cabinet/script.h"
#include "crypto_board/sim/sim.h"

/* What a run does not simulate is NULL. */
typedef struct Simulators {
    bool virtual_clock;
    SimMemory *io_memory;
    SimBoard *io_board;
    Transport *io_cable;     /* the IO board's driver takes it over */
    Transport *crypto_cable; /* the loader takes it over, with the board */
    SimTotals totals;        /* of the panel, once they are closed */
} Simulators;

/* The caller takes the board over. NULL if it cannot be made. */
CryptoSim *simulators_open_crypto(Simulators *simulators, const Options *options, Error *error);

bool simulators_open_io(Simulators *simulators, const Options *options, Micros now, Error *error);

/* After the IO board's driver has been closed. */
void simulators_close(Simulators *simulators);

/* Does it at the time `at`, to a board that must be simulated. A power cut does not return. */
void simulators_perform(const Simulators *simulators, const ScriptEvent *event, Micros at);
