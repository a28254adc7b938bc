#include <stdio.h>
#include <stdlib.h>

#include "app/cabinet/devices.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "io_board/checks/device_check.h"
#include "tools/diag/commands.h"
#include "tools/diag/print_findings.h"
#include "tools/diag/stop.h"

static const Micros POLL_EVERY = MILLISECONDS(5);
static const Micros USUAL_WATCH = SWITCH_STUCK_AFTER + SECONDS(1);
/* Time for a search, or for a bus to be reset and addressed. */
static const Micros PATIENCE = SECONDS(8);

/* False if it was interrupted. */
static bool watch(const Device *device, const DiagOptions *options, DeviceCheck *check)
{
    Micros until = clock_now() + PATIENCE;
    for (Micros now = clock_now(); now < until && !check->was_lost; now = clock_now()) {
        if (stop_is_wanted()) {
            return false;
        }
        const DeviceCheck before = *check;
        DeviceStatus status = {0};
        device->driver->poll(device->state, &status);
        device_check_step(check, &status, now);
        /* With no settings and no books, the device changes nothing that it remembers. */
        device_set_outputs(device, (DeviceOutputs){.test_mode = true}, NULL);
        if (check->was_found && !before.was_found) {
            log_info("testing; each press is named, and coins give no credit");
            until = now + (options->watch > 0 ? options->watch : USUAL_WATCH);
        }
        print_presses(&before.switches.held, &check->switches.held);
        clock_sleep_until(now + POLL_EVERY);
    }
    return true;
}

/* It needs no person, and so says what only a person can test. */
static json_t *list_not_covered(Findings *findings)
{
    json_t *names = json_pack("[s s s]", "inputs", "coins", "outputs");
    /* An encoder sends nothing while nothing moves. */
    if (findings_drop_untested(findings, "line")) {
        json_array_append_new(names, json_string("line"));
    }
    return names;
}

int device_selftest(const DiagOptions *options)
{
    Devices *devices = memory_new(1, sizeof *devices);
    const DeviceSetup setup = {.config = options->device,
                               .entropy = (uint64_t)clock_now(),
                               .data_dir = options->data_dir.text,
                               .named_ports = &options->named_ports};
    Error error;
    if (!devices_add(devices, &setup, &error)) {
        free(devices);
        error_prepend(&error, "%s:%u: the device '%s'",
                      options_file_of(&options->cabinet, options->device).text,
                      options->device->line, options->device->name);
        return cli_fail(&error);
    }
    DeviceCheck check = {0};
    const bool is_whole = watch(&devices->items[0], options, &check);
    Findings findings = {0};
    device_check_judge(&check, devices->items[0].driver->roles,
                       options->seats & options->device->seats, &findings);
    devices_close(devices);
    free(devices);
    if (!is_whole) {
        add_interruption(&findings);
    }
    json_t *names = list_not_covered(&findings);
    for (size_t i = 0; !options->json && check.was_found && i < json_array_size(names); i++) {
        printf("This result does not cover '%s'.\n", json_string_value(json_array_get(names, i)));
    }
    return print_findings(&findings, options->json, json_pack("{so}", "not_covered", names));
}
