/* A simulated JVS chain at the far end of a pseudo-terminal, on the real clock. It moves only while
 * the caller serves it. */
#pragma once

#include "common/base/file.h"
#include "io_board/sim/jvs_chain.h"

typedef struct SimJvsPort {
    FilePath path; /* for the host to open */
    int master;
    int slave; /* held open, so that the master sees no hang-up between hosts */
} SimJvsPort;

bool sim_jvs_port_open(SimJvsPort *port, Error *error);

/* The host sees it as an adapter that is unplugged. */
void sim_jvs_port_close(SimJvsPort *port);

void sim_jvs_port_serve(const SimJvsPort *port, SimJvsChain *chain, Micros span);
