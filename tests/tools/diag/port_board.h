/* A simulated IO board at the far end of a pseudo-terminal, and runs of reefcade-diag. */
#pragma once

#include "common/link/faulty.h"
#include "io_board/sim/board.h"
#include "tests/end_to_end/run.h"
#include "tests/support/pty.h"

/* The empty data directory keeps a cabinet of this machine's out of it. */
#define DIAG(...)                                                                                  \
    WORDS(PROGRAM("reefcade-diag"), __VA_ARGS__, "--data-dir", test_scratch("cabinet").text)

typedef struct PortBoard {
    FilePath port;
    PtyCable *cable;
    Transport *line; /* for faulty_set() */
    SimMemory *memory;
    SimBoard *board;
} PortBoard;

/* `name` is the port's scratch name. `memory` is a file, or NULL for a blank board. */
PortBoard port_board_plug(const char *name, const char *memory);
void port_board_unplug(PortBoard *board);

/* Waits for a run with --json, which must exit with `status`. The result is for json_decref(). */
json_t *diag_result(Process *process, int status);

/* The run must fail that check and no other, with these words in its detail. With a NULL check, it
 * must pass, with the words anywhere. */
void diag_expect(Process process, const char *check, const char *words);
