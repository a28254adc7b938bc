/* The time from a button on a JVS board or a USB encoder until a tick would have it.
 * docs/performance.md has the method. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "io_board/drivers/drivers.h"
#include "io_board/sim/jvs_port.h"
#include "io_board/sim/usb_stand_in.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/resources.h"

enum { PRESSES = 1000 };

/* On one adapter. The bytes of a longer chain take too long, and it is timed only to show that. */
enum { MOST_BOARDS_ADVISED = 2 };

static const Micros BETWEEN_LOOKS = 100;
static const Micros PATIENCE = SECONDS(10);

typedef struct Panel Panel;

struct Panel {
    DeviceConfig config;
    unsigned seat_count;
    void (*pass_time)(Panel *panel, Micros span);
    void (*set_fire)(Panel *panel, unsigned seat, bool down);

    const Driver *driver;
    void *device;
    Counts booked;

    SimJvsPort port; /* of a chain */
    SimJvsChain chain;
};

/* What a tick does with a device. */
static DeviceStatus tick(Panel *panel)
{
    DeviceStatus status = {0};
    panel->driver->poll(panel->device, &status);
    Counts counts = panel->booked;
    if (status.state == DEVICE_PRESENT &&
        panel->driver->read_counts(panel->device, &panel->booked, &counts)) {
        panel->booked = counts;
    }
    panel->driver->set_outputs(panel->device, &(DeviceOutputs){.accept = ALL_SEATS});
    return status;
}

static bool await_buttons(Panel *panel, unsigned seat, uint8_t buttons, Error *error)
{
    const Micros deadline = clock_now() + PATIENCE;
    for (;;) {
        panel->pass_time(panel, BETWEEN_LOOKS);
        const DeviceStatus status = tick(panel);
        if (status.state == DEVICE_PRESENT && status.panel.held.seats[seat] == buttons) {
            return true;
        }
        if (clock_now() > deadline) {
            return error_set(error, "seat %u's button never arrived. %s", seat + 1,
                             status.problem.text);
        }
    }
}

static bool time_presses(Panel *panel, size_t count, Samples *samples, Error *error)
{
    Random random = random_seeded(1, 0);
    for (size_t i = 0; i < count; i++) {
        const unsigned seat = random_below(&random, panel->seat_count);
        if (!await_buttons(panel, seat, 0, error)) {
            return false;
        }
        /* At random, so that the presses fall at every moment of the polling. */
        panel->pass_time(panel, random_below(&random, 10000));
        const Micros pressed_at = clock_now();
        panel->set_fire(panel, seat, true);
        if (!await_buttons(panel, seat, BUTTON_FIRE, error)) {
            return false;
        }
        samples_add(samples, clock_now() - pressed_at);
        panel->set_fire(panel, seat, false);
        benchmark_progress(i + 1, count);
    }
    return true;
}

static bool run_panel(Panel *panel, json_t *to_case, bool quick, Error *error)
{
    panel->config.seats = (uint16_t)((1U << panel->seat_count) - 1);
    panel->driver = drivers_find(panel->config.kind);
    panel->device = panel->driver->open(&(DeviceSetup){.config = &panel->config}, error);
    if (!panel->device) {
        return false;
    }
    Samples samples = {0};
    const bool ok = time_presses(panel, quick ? 1 : PRESSES, &samples, error);
    panel->driver->close(panel->device);
    if (ok) {
        results_add_row(to_case, "button to tick", &samples);
        const double p99 = samples_milliseconds_at(&samples, 99);
        json_object_set_new(to_case, "p99_ms", json_real(p99));
        if (panel->chain.board_count <= MOST_BOARDS_ADVISED) {
            results_add_verdict(to_case, verdict_on_panel(p99));
        }
    }
    samples_free(&samples);
    return ok;
}

static void serve_chain(Panel *panel, Micros span)
{
    sim_jvs_port_serve(&panel->port, &panel->chain, span);
}

static void set_jvs_fire(Panel *panel, unsigned seat, bool down)
{
    panel->chain.boards[seat / 2].players[seat % 2] = down ? JVS_BUTTON_1 : 0;
}

/* Of boards with two players each. */
static bool run_chain(json_t *cases, unsigned boards, bool quick, Error *error)
{
    Panel *panel = memory_new(1, sizeof *panel);
    *panel = (Panel){{.kind = "jvs"}, 2 * boards, serve_chain, .set_fire = set_jvs_fire};
    bool ok = sim_jvs_port_open(&panel->port, error);
    if (ok) {
        sim_jvs_chain_init(&panel->chain, boards, &JVS_LIKE_MODERNJVS, 1);
        device_config_add(&panel->config, "port", panel->port.path.text, 0);
        device_config_add(&panel->config, "boards", file_path("%u", boards).text, 0);
        ok = run_panel(panel,
                       results_add_case(cases, file_path("jvs-%u", boards).text,
                                        file_path("A JVS chain for %u seats", 2 * boards).text),
                       quick, error);
    }
    sim_jvs_port_close(&panel->port);
    free(panel);
    return ok;
}

static void sleep_for(Panel *panel, Micros span)
{
    (void)panel;
    clock_sleep_until(clock_now() + span);
}

static void set_usb_fire(Panel *panel, unsigned seat, bool down)
{
    (void)panel;
    stand_in_send(seat, EV_KEY, BTN_TRIGGER, down);
}

static bool run_encoders(json_t *cases, bool quick, Error *error)
{
    Resources resources;
    if (!resources_open_folder(&resources, error)) {
        return false;
    }
    Panel *panel = memory_new(1, sizeof *panel);
    *panel = (Panel){{.kind = "usb"}, SEAT_LIMIT, sleep_for, .set_fire = set_usb_fire};
    stand_in_use_folder(resources.folder.text);
    Buffer ports = {0};
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        const FilePath port = file_path("usb-0000:00:14.0-%u", seat + 1);
        stand_in_plug(seat, STAND_IN_ZERO_DELAY, port.text, 0);
        buffer_print(&ports, "%s ", port.text);
    }
    device_config_add(&panel->config, "nodes", stand_in_pattern().text, 0);
    device_config_add(&panel->config, "port", buffer_text(&ports), 0);
    buffer_free(&ports);
    const bool ok = run_panel(
        panel, results_add_case(cases, "usb", "A USB encoder at each of ten seats"), quick, error);
    stand_in_unplug_all();
    resources_close(&resources);
    free(panel);
    return ok;
}

bool panels_run(json_t *cases, bool quick, Error *error)
{
    bool ok = run_encoders(cases, quick, error);
    for (unsigned boards = 1; ok && boards <= MOST_BOARDS_ADVISED + 1; boards++) {
        ok = run_chain(cases, boards, quick, error);
    }
    return ok;
}
