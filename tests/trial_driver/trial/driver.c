/* The example of docs/adding-a-device.md: all three roles, for hardware that keeps no count.
 *
 * Its counts are what the books had at the start, and what the bus has seen since. So a crash loses
 * the coins that were not yet committed, and pays again the tickets of its last two seconds. */
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "io_board/device.h"
#include "tests/trial_driver/trial/bus.h"

/* The counts are the books' own and never start afresh, so one identity serves for good. */
enum { TRIAL_IDENTITY = 0x54524941 };

enum { TRIAL_PULSE_MS };

static const SettingInfo TRIAL_SETTINGS[] = {
    [TRIAL_PULSE_MS] = {"trial_pulse_ms", GROUP_TIMING, AS_NUMBER(50, 10, 500),
                        .help = "The width of a coin pulse"},
};

typedef struct Trial {
    const char *path;
    Bus *bus;
    BusState state;
    Counts start; /* what is added to the bus's counts; its identity is 0 until that is known */
} Trial;

static bool check_key(const char *key, const char *value, Error *error)
{
    (void)key;
    const size_t limit = sizeof((struct sockaddr_un){0}).sun_path - 1;
    if (value[0] != '/' || strlen(value) > limit) {
        return error_set(error, "a socket's path starts with / and has at most %zu bytes", limit);
    }
    return true;
}

static void *open_trial(const DeviceSetup *setup, Error *error)
{
    const char *path = device_config_value(setup->config, "socket", NULL);
    if (!path) {
        error_write(error, "it needs the key 'socket'");
        return NULL;
    }
    Trial *trial = memory_new(1, sizeof *trial);
    trial->path = path;
    trial->bus = bus_open(path);
    return trial;
}

static void close_trial(void *device)
{
    Trial *trial = device;
    bus_close(trial->bus);
    free(trial);
}

static PanelInput panel_between(const BusState *before, const BusState *now)
{
    PanelInput panel = {.held = now->held};
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        for (unsigned bit = 0; bit < BUTTON_COUNT; bit++) {
            if (now->presses[seat][bit] != before->presses[seat][bit]) {
                panel.pressed.seats[seat] |= (uint8_t)(1u << bit);
            }
        }
    }
    panel_bits_add(&panel.held, &panel.pressed, ALL_SEATS);
    return panel;
}

static void poll_trial(void *device, DeviceStatus *status)
{
    Trial *trial = device;
    const BusState before = trial->state;
    bus_read(trial->bus, &trial->state);
    const BusState *now = &trial->state;

    text_copy(status->port, sizeof status->port, trial->path);
    status->traffic = now->traffic;
    if (!now->present) {
        error_write(&status->problem, "%s: %s", trial->path, now->problem.text);
        return;
    }
    status->state = DEVICE_PRESENT;
    status->ready = now->ready;
    status->accepting = now->accepting;
    status->jammed = now->jammed;
    status->panel = panel_between(&before, now);
}

static bool read_counts(void *device, const Counts *booked, Counts *counts)
{
    Trial *trial = device;
    /* Only once: later readings of `booked` hold what the bus has seen, which would count twice. */
    if (trial->start.identity == 0) {
        trial->start.identity = TRIAL_IDENTITY;
        /* Otherwise the books are new, or have another device's counts. */
        if (booked->identity == TRIAL_IDENTITY) {
            trial->start = *booked;
        }
    }
    *counts = trial->start;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        counts->taken[seat] += trial->state.counts.taken[seat];
        counts->tickets[seat] += trial->state.counts.tickets[seat];
    }
    return true;
}

static void set_outputs(void *device, const DeviceOutputs *outputs)
{
    Trial *trial = device;
    BusOutputs wanted = {.given_at = clock_now(),
                         .lamps = outputs->lamps,
                         .accept = outputs->accept,
                         .pay = outputs->pay,
                         .test_mode = outputs->test_mode};
    if (outputs->settings) {
        wanted.pulse_ms = outputs->settings[TRIAL_PULSE_MS];
    }
    /* The bus counts from 0. */
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        wanted.ticket_targets[seat] = outputs->ticket_targets[seat] - trial->start.tickets[seat];
    }
    bus_set_outputs(trial->bus, &wanted);
}

const Driver trial_driver = {
    .kind = "trial",
    .roles = ROLE_PANEL | ROLE_MONEY_SOURCE | ROLE_DISPENSER,
    .keys = (const char *const[]){"socket", NULL},
    .check_key = check_key,
    .settings = TRIAL_SETTINGS,
    .setting_count = COUNT_OF(TRIAL_SETTINGS),
    .open = open_trial,
    .close = close_trial,
    .poll = poll_trial,
    .read_counts = read_counts,
    .set_outputs = set_outputs,
};
