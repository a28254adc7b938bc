/* A chain of JVS boards as the cabinet's panel and money source. docs/jvs.md is its page. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"
#include "common/link/serial.h"
#include "io_board/drivers/jvs/master.h"
#include "io_board/drivers/jvs/probe.h"

/* The counts are the books' own and never start afresh, so one identity serves for good. */
enum { JVS_IDENTITY = 0x4A565331 };

static const Micros TIME_TO_SWITCH_OFF = MILLISECONDS(400);
static const Micros VIRTUAL_STEP = MILLISECONDS(1);

typedef struct Jvs {
    const char *path;
    Mailbox *orders_box;
    Mailbox *state_box;
    Worker *worker; /* NULL on the virtual clock */

    /* The thread's. */
    JvsMaster *master;
    Transport *port;
    Micros stepped_at;

    /* The main thread's. */
    JvsOrders orders;
    JvsState state;
    Counts start;  /* what the books had; its identity is 0 until that is known */
    Counts counts; /* as the books were last given them; likewise */
} Jvs;

static void step(void *device, Micros now)
{
    Jvs *jvs = device;
    JvsOrders orders;
    if (mailbox_take(jvs->orders_box, &orders)) {
        jvs_master_order(jvs->master, &orders, now);
    }
    if (jvs_master_step(jvs->master, now)) {
        mailbox_post(jvs->state_box, jvs_master_state(jvs->master));
    }
    jvs->stepped_at = now;
}

static void turn(void *device)
{
    jvs_master_wait(((Jvs *)device)->master);
    step(device, clock_now());
}

static void *open_jvs(const DeviceSetup *setup, Error *error)
{
    JvsConfig config;
    if (!jvs_config_read(setup->config, &config, error)) {
        return NULL;
    }
    Jvs *jvs = memory_new(1, sizeof *jvs);
    jvs->path = device_config_value(setup->config, "port", "");
    jvs->port = setup->simulated_line ? setup->simulated_line : serial_port_new_prompt(jvs->path);
    jvs->master = jvs_master_new(&config, jvs->port);
    jvs->state = *jvs_master_state(jvs->master);
    jvs->orders_box = mailbox_new(sizeof(JvsOrders));
    jvs->state_box = mailbox_new(sizeof(JvsState));
    if (!setup->virtual_clock) {
        jvs->worker = worker_start("jvs", turn, jvs);
    }
    return jvs;
}

/* A board has no watchdog, so it must be told. */
static void switch_off(Jvs *jvs, bool on_real_clock)
{
    jvs_master_switch_off(jvs->master);
    Micros now = on_real_clock ? clock_now() : jvs->stepped_at;
    const Micros deadline = now + TIME_TO_SWITCH_OFF;
    while (now < deadline && !jvs_master_is_off(jvs->master)) {
        if (on_real_clock) {
            jvs_master_wait(jvs->master);
            now = clock_now();
        } else {
            jvs->port->wait(jvs->port, false, VIRTUAL_STEP);
            now += VIRTUAL_STEP;
        }
        jvs_master_step(jvs->master, now);
    }
}

static void close_jvs(void *device)
{
    Jvs *jvs = device;
    const bool on_real_clock = jvs->worker != NULL;
    worker_stop(jvs->worker);
    switch_off(jvs, on_real_clock);
    jvs_master_free(jvs->master);
    mailbox_free(jvs->orders_box);
    mailbox_free(jvs->state_box);
    free(jvs);
}

static void poll_jvs(void *device, DeviceStatus *status)
{
    Jvs *jvs = device;
    const JvsState *state = &jvs->state;
    const JvsSwitches before = state->switches;
    mailbox_take(jvs->state_box, &jvs->state);

    text_copy(status->port, sizeof status->port, jvs->path);
    status->traffic = state->traffic;
    status->state = state->state;
    if (state->state != DEVICE_PRESENT) {
        status->problem = state->problem;
        return;
    }
    status->ready = !state->testing;
    status->seat_limit = state->seat_limit;
    status->panel = jvs_switches_between(&before, &state->switches);
    status->accepting = state->accepting;
    status->coin_stuck = state->stuck;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        status->test_money[seat] = state->tested[seat];
        if (state->refused[seat] > 0) {
            status->refusals[seat] = "the JVS board had a count that cannot be this table's";
        }
    }
}

static void raise_counts(Jvs *jvs)
{
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        /* One at a time, since the books refuse a leap, and many may have waited on the board. */
        uint32_t *coins = &jvs->counts.taken[seat];
        *coins += *coins != jvs->start.taken[seat] + jvs->state.coins[seat];
        jvs->counts.audits[seat][AUDIT_PULSES_REFUSED] =
            jvs->start.audits[seat][AUDIT_PULSES_REFUSED] + jvs->state.refused[seat];
    }
}

static bool read_counts(void *device, const Counts *booked, Counts *counts)
{
    Jvs *jvs = device;
    const bool are_ours = booked->identity == JVS_IDENTITY;
    if (!jvs->orders.has_books) {
        jvs->start = are_ours ? *booked : (Counts){.identity = JVS_IDENTITY};
        jvs->orders.has_books = true;
        jvs->orders.books_are_new = !are_ours;
    }
    for (unsigned seat = 0; are_ours && seat < SEAT_LIMIT; seat++) {
        jvs->orders.booked[seat] = booked->taken[seat];
    }
    if (jvs->counts.identity != 0) {
        raise_counts(jvs);
    } else if (are_ours || jvs->state.cleared) {
        /* Not sooner: after a crash, books with our identity would take what was on the boards. */
        jvs->counts = jvs->start;
    } else {
        return false;
    }
    *counts = jvs->counts;
    return true;
}

static void set_outputs(void *device, const DeviceOutputs *outputs)
{
    Jvs *jvs = device;
    JvsOrders *orders = &jvs->orders;
    orders->lamps = outputs->lamps;
    orders->accept = outputs->accept;
    orders->test_mode = outputs->test_mode;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        orders->lit_buttons[seat] = outputs->lights.seats[seat].buttons;
    }
    mailbox_post(jvs->orders_box, orders);
}

const Driver jvs_driver = {
    .kind = "jvs",
    .roles = ROLE_PANEL | ROLE_MONEY_SOURCE,
    .keys = JVS_KEYS,
    .check_key = jvs_config_check_key,
    .probe_port = jvs_probe,
    .open = open_jvs,
    .close = close_jvs,
    .step = step,
    .poll = poll_jvs,
    .read_counts = read_counts,
    .set_outputs = set_outputs,
};
