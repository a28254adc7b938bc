/* The time from a button on a JVS board until a tick would have it. docs/jvs.md has the method. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "io_board/drivers/drivers.h"
#include "io_board/sim/jvs_port.h"
#include "tools/bench/benchmark.h"

enum { PRESSES = 1000 };

/* Boards of two players each. */
static const unsigned CHAINS[] = {1, 3, 5};

static const Micros BETWEEN_LOOKS = 100;
static const Micros PATIENCE = SECONDS(10);

typedef struct JvsBench {
    SimJvsPort port;
    SimJvsChain chain;
    DeviceConfig config;
    const Driver *driver;
    void *device;
    Counts booked;
} JvsBench;

/* What a tick does with a device. */
static DeviceStatus tick(JvsBench *bench)
{
    DeviceStatus status = {0};
    bench->driver->poll(bench->device, &status);
    Counts counts = bench->booked;
    if (status.state == DEVICE_PRESENT &&
        bench->driver->read_counts(bench->device, &bench->booked, &counts)) {
        bench->booked = counts;
    }
    bench->driver->set_outputs(bench->device, &(DeviceOutputs){.accept = ALL_SEATS});
    return status;
}

static bool await_buttons(JvsBench *bench, unsigned seat, uint8_t buttons, Error *error)
{
    const Micros deadline = clock_now() + PATIENCE;
    for (;;) {
        sim_jvs_port_serve(&bench->port, &bench->chain, BETWEEN_LOOKS);
        const DeviceStatus status = tick(bench);
        if (status.state == DEVICE_PRESENT && status.panel.held.seats[seat] == buttons) {
            return true;
        }
        if (clock_now() > deadline) {
            return error_set(error, "seat %u's button never arrived. %s", seat + 1,
                             status.problem.text);
        }
    }
}

static bool time_presses(JvsBench *bench, size_t count, Samples *samples, Error *error)
{
    Random random = random_seeded(1, 0);
    for (size_t i = 0; i < count; i++) {
        const unsigned seat = random_below(&random, 2 * bench->chain.board_count);
        uint16_t *player = &bench->chain.boards[seat / 2].players[seat % 2];
        if (!await_buttons(bench, seat, 0, error)) {
            return false;
        }
        /* At random, so that the presses fall at every moment of the polling. */
        sim_jvs_port_serve(&bench->port, &bench->chain, random_below(&random, 20000));
        const Micros pressed_at = bench->chain.now;
        *player = JVS_BUTTON_1;
        if (!await_buttons(bench, seat, BUTTON_FIRE, error)) {
            return false;
        }
        samples_add(samples, clock_now() - pressed_at);
        *player = 0;
        benchmark_progress(i + 1, count);
    }
    return true;
}

static void report(json_t *cases, unsigned boards, Samples *samples)
{
    json_t *added = results_add_case(cases, file_path("boards-%u", boards).text,
                                     file_path("A JVS chain for %u seats", 2 * boards).text);
    results_add_row(added, "button to tick", samples);
    const double p99 = samples_milliseconds_at(samples, 99);
    json_object_set_new(added, "p99_ms", json_real(p99));
    results_add_verdict(added, verdict_on_jvs(p99));
}

static bool run_chain(json_t *cases, unsigned boards, bool quick, Error *error)
{
    JvsBench *bench = memory_new(1, sizeof *bench);
    Samples samples = {0};
    bool ok = sim_jvs_port_open(&bench->port, error);
    if (ok) {
        sim_jvs_chain_init(&bench->chain, boards, &JVS_LIKE_MODERNJVS, 1);
        bench->config.seats = ALL_SEATS;
        device_config_add(&bench->config, "port", bench->port.path.text, 0);
        device_config_add(&bench->config, "boards", file_path("%u", boards).text, 0);
        bench->driver = drivers_find("jvs");
        bench->device = bench->driver->open(&(DeviceSetup){.config = &bench->config}, error);
        ok = bench->device && time_presses(bench, quick ? 1 : PRESSES, &samples, error);
    }
    if (bench->device) {
        bench->driver->close(bench->device);
    }
    sim_jvs_port_close(&bench->port);
    if (ok) {
        report(cases, boards, &samples);
    }
    samples_free(&samples);
    free(bench);
    return ok;
}

bool jvs_run(json_t *cases, bool quick, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(CHAINS); i++) {
        ok = run_chain(cases, CHAINS[i], quick, error);
    }
    return ok;
}
