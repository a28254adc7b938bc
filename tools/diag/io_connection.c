#include "tools/diag/io_connection.h"

#include <sodium.h>
#include <stdlib.h>

#include "assets_packer/format/keys.h"
#include "common/base/memory.h"
#include "common/link/tap.h"
#include "common/link/wire.h"
#include "io_board/drivers/drivers.h"

enum { WIRE_BYTES = 4096, PRESS_MS = 150 };

static const Micros LEAVE_TEST_MODE_FOR = MILLISECONDS(30);

IoConnection *io_connection_new(const DiagOptions *options, bool virtual_clock)
{
    IoConnection *connection = memory_new(1, sizeof *connection);
    connection->began = connection->now = clock_now();
    connection->tester.seats = options->seats;
    /* A simulated board is wired as new, whatever the books say of the real one. */
    connection->settings =
        board_is_simulated(&options->io) ? settings_initial() : options->settings;
    monitor_init(&connection->monitor, BOARD_IO);
    Transport *line = NULL;
    if (board_is_simulated(&options->io)) {
        const Wire wire = wire_new("sim", WIRE_BYTES);
        connection->memory = sim_memory_open(NULL, NULL);
        connection->sim = sim_board_new(wire.board, connection->memory, connection->now);
        connection->virtual_clock = virtual_clock;
        line = wire.host;
    } else {
        line = diag_options_transport(options, BOARD_IO);
    }
    keys_start();
    connection->host =
        io_host_new(tap_new(line, monitor_take, &connection->monitor), randombytes_random());
    return connection;
}

static void exchange(IoConnection *connection, const IoHostOutputs *outputs)
{
    if (!connection->virtual_clock) {
        io_host_wait(connection->host, MILLISECONDS(connection->sim ? 2 : 5));
    }
    connection->now = connection->virtual_clock ? connection->now + MILLISECONDS(1) : clock_now();
    connection->monitor.time = connection->now - connection->began;
    if (connection->sim) {
        sim_board_run_until(connection->sim, connection->now);
    }
    io_host_set_outputs(connection->host, outputs);
    io_host_step(connection->host, connection->now);
}

void io_connection_step(IoConnection *connection)
{
    IoHostOutputs outputs = io_tester_outputs(&connection->tester);
    reef_settings_fit_outputs(io_connection_reef_settings(connection), &outputs);
    exchange(connection, &outputs);
    io_tester_step(&connection->tester, io_host_report(connection->host),
                   io_host_take_presses(connection->host), connection->now);
}

void io_connection_free(IoConnection *connection)
{
    connection->monitor.sink = NULL;
    /* Otherwise the board would stay in test mode until the silence had lasted a second. */
    for (const Micros end = connection->now + LEAVE_TEST_MODE_FOR;
         connection->tester.report.present && connection->now < end;) {
        exchange(connection, &(IoHostOutputs){0});
    }
    monitor_stop_saving(&connection->monitor, NULL);
    io_host_free(connection->host);
    if (connection->sim) {
        sim_board_free(connection->sim);
        sim_memory_close(connection->memory);
    }
    free(connection);
}

const uint32_t *io_connection_reef_settings(const IoConnection *connection)
{
    return &connection->settings.values[setting_of_driver(drivers_find("reef"))];
}

bool io_connection_sees(IoConnection *connection, TestOutput output, uint8_t seat)
{
    if (!connection->sim) {
        return false;
    }
    const SeatLights *lights = &sim_board_lights(connection->sim)->table.seats[seat];
    if (output >= DRIVE_FIRE_LAMP) {
        return output == DRIVE_STRIP ? lights->spot.red > 0
                                     : lights->buttons & BUTTON_FIRE << (output - DRIVE_FIRE_LAMP);
    }
    return sim_board_panel(connection->sim)->outputs_before.masks[output] >> seat & 1;
}

void io_connection_simulate_inputs(IoConnection *connection)
{
    for (uint8_t group = 0; connection->sim && group < IO_GROUP_COUNT; group++) {
        const uint8_t bits = group == IO_SWITCH_GROUP ? SWITCH_ALL : BUTTON_ALL;
        sim_board_act(connection->sim, (SimAction){SIM_PRESS, group, bits, PRESS_MS});
        sim_board_act(connection->sim, (SimAction){SIM_RELEASE, group, bits, 0});
        if (connection->tester.report.heartbeat.accepting >> group & 1) {
            sim_board_act(connection->sim, (SimAction){SIM_PULSE, group, 0, SIM_COIN_MS});
        }
    }
}
