#include "app/cabinet/simulators.h"

#include <unistd.h>

#include "common/link/faulty.h"
#include "common/link/wire.h"

enum { POWER_CUT_STATUS = 137, IO_WIRE_BYTES = 4096 };

CryptoSim *simulators_open_crypto(Simulators *simulators, const Options *options, Error *error)
{
    CryptoSim *board = crypto_sim_new(
        &(CryptoSimOptions){options->data_dir.text, options->pack, options->keys, options->seed},
        error);
    simulators->crypto_cable = board ? crypto_sim_cable(board) : NULL;
    return board;
}

bool simulators_open_io(Simulators *simulators, const Options *options, Micros now, Error *error)
{
    simulators->virtual_clock = options_use_virtual_clock(options);
    simulators->io_memory =
        sim_memory_open(file_path("%s/sim-io-board", options->data_dir.text).text, error);
    if (!simulators->io_memory) {
        return false;
    }
    const Wire wire = wire_new("the simulated cable", IO_WIRE_BYTES);
    simulators->io_cable = faulty_new(wire.host, options->seed);
    simulators->io_board = sim_board_new(wire.board, simulators->io_memory, now);
    if (!simulators->virtual_clock) {
        sim_board_start_thread(simulators->io_board);
    }
    return true;
}

void simulators_close(Simulators *simulators)
{
    /* The board runs on until its last coin has landed, so the totals come after it. */
    sim_board_free(simulators->io_board);
    SimMemory *memory = simulators->io_memory;
    *simulators = (Simulators){0};
    if (memory) {
        simulators->totals = sim_memory_totals(memory);
        sim_memory_close(memory);
    }
}

void simulators_perform(const Simulators *simulators, const ScriptEvent *event, Micros at)
{
    /* So that it happens at its own millisecond, and not at the tick's. */
    if (simulators->virtual_clock) {
        sim_board_run_until(simulators->io_board, at);
    }
    if (event->kind == SCRIPT_POWER_CUT) {
        /* The board has its own supply, and outlives the host. */
        sim_board_free(simulators->io_board);
        _exit(POWER_CUT_STATUS);
    }
    if (event->kind == SCRIPT_AT_PANEL) {
        sim_board_act(simulators->io_board, event->action);
        return;
    }
    Transport *cable = event->to_crypto ? simulators->crypto_cable : simulators->io_cable;
    LinkFaults faults = faulty_get(cable);
    if (event->kind == SCRIPT_NOISE) {
        faults.noise = event->noise;
    } else {
        faults.unplugged = event->kind == SCRIPT_UNPLUG;
    }
    faulty_set(cable, faults);
}
