#include "tools/diag/io_rig.h"

#include <sodium.h>
#include <stdlib.h>

#include "assets_packer/format/keys.h"
#include "common/base/memory.h"
#include "common/link/tap.h"
#include "common/link/wire.h"

enum { WIRE_BYTES = 4096, PRESS_MS = 150 };

static const Micros FAREWELL = MILLISECONDS(30);

IoRig *io_rig_new(const Request *request, bool hurry)
{
    IoRig *rig = memory_new(1, sizeof *rig);
    rig->began = rig->now = clock_now();
    rig->tester.seats = request->seats;
    monitor_init(&rig->monitor, BOARD_IO);
    Transport *line = NULL;
    if (board_is_simulated(&request->io)) {
        const Wire wire = wire_new("sim", WIRE_BYTES);
        rig->memory = sim_memory_open(NULL, NULL);
        rig->sim = sim_board_new(wire.board, rig->memory, rig->now);
        rig->virtual_clock = hurry;
        line = wire.host;
    } else {
        line = request_line(request, &request->io);
    }
    keys_start();
    rig->host = io_host_new(tap_new(line, monitor_take, &rig->monitor), randombytes_random());
    return rig;
}

static void exchange(IoRig *rig, const IoHostOutputs *outputs)
{
    if (!rig->virtual_clock) {
        io_host_wait(rig->host, MILLISECONDS(rig->sim ? 2 : 5));
    }
    rig->now = rig->virtual_clock ? rig->now + MILLISECONDS(1) : clock_now();
    rig->monitor.time = rig->now - rig->began;
    if (rig->sim) {
        sim_board_run_until(rig->sim, rig->now);
    }
    io_host_set_outputs(rig->host, outputs);
    io_host_step(rig->host, rig->now);
}

void io_rig_step(IoRig *rig)
{
    const IoHostOutputs outputs = io_tester_outputs(&rig->tester);
    exchange(rig, &outputs);
    io_tester_step(&rig->tester, io_host_report(rig->host), io_host_take_presses(rig->host),
                   rig->now);
}

void io_rig_free(IoRig *rig)
{
    rig->monitor.sink = NULL;
    for (const Micros end = rig->now + FAREWELL; rig->tester.report.present && rig->now < end;) {
        exchange(rig, &(IoHostOutputs){0});
    }
    monitor_stop_saving(&rig->monitor, NULL);
    io_host_free(rig->host);
    if (rig->sim) {
        sim_board_free(rig->sim);
        sim_memory_close(rig->memory);
    }
    free(rig);
}

void io_rig_play(IoRig *rig)
{
    for (uint8_t group = 0; rig->sim && group < IO_GROUP_COUNT; group++) {
        const uint8_t bits = group == IO_SWITCH_GROUP ? SWITCH_ALL : BUTTON_ALL;
        sim_board_act(rig->sim, (SimAction){SIM_PRESS, group, bits, PRESS_MS});
        sim_board_act(rig->sim, (SimAction){SIM_RELEASE, group, bits, 0});
        if (rig->tester.report.heartbeat.accepting >> group & 1) {
            sim_board_act(rig->sim, (SimAction){SIM_PULSE, group, 0, SIM_COIN_MS});
        }
    }
}
