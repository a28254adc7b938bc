/* reefcade-diag find: looks for devices, and gives or stores a section for each. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/books/folder.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "io_board/drivers/search.h"
#include "tools/diag/commands.h"
#include "tools/diag/print_findings.h"
#include "tools/diag/stop.h"

typedef struct Search {
    const DiagOptions *options;
    atomic_int percent;
    atomic_bool is_stopped;
    atomic_bool is_done;
    SearchResult result;
    DeviceConfig proposed[FOUND_DEVICE_LIMIT];
} Search;

static void *run_search(void *context)
{
    Search *search = context;
    const DiagOptions *options = search->options;
    device_search(&(DeviceSearch){options->cabinet.ports.text, options->cabinet.nodes.text,
                                  &options->named_ports, &search->percent, &search->is_stopped},
                  &search->result);
    atomic_store(&search->is_done, true);
    return NULL;
}

static bool await_search(Search *search, Error *error)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_search, search) != 0) {
        return error_set(error, "cannot start a thread");
    }
    while (!atomic_load(&search->is_done)) {
        atomic_store(&search->is_stopped, stop_is_wanted());
        print_progress("searching", (uint64_t)atomic_load(&search->percent), 100);
        clock_sleep_until(clock_now() + MILLISECONDS(50));
    }
    pthread_join(thread, NULL);
    print_progress(NULL, 0, 0);
    return !stop_is_wanted() || error_set(error, "the search was interrupted");
}

/* `problem` is why it cannot join the others, or is empty. */
static void describe(const FoundDevice *found, const DeviceConfig *device, const char *problem,
                     json_t *list)
{
    Buffer section = {0};
    device_config_write(device, &section);
    if (list) {
        json_array_append_new(list, json_pack("{ss ss so ss so so}", "name", device->name, "kind",
                                              device->kind, "port", json_of_text(found->port),
                                              "about", found->about, "section",
                                              json_of_text(buffer_text(&section)), "problem",
                                              problem[0] ? json_of_text(problem) : json_null()));
    } else {
        printf("; %s%s%s\n%s\n", found->about, problem[0] ? "; but " : "", problem,
               buffer_text(&section));
    }
    buffer_free(&section);
}

/* Adds each that is new and fits to `devices`. Returns how many are new. */
static size_t propose(Search *search, DeviceList *devices, json_t *list)
{
    const FoundDevices *found = &search->result.found;
    const uint8_t seat_count = (uint8_t)__builtin_popcount(search->options->seats);
    size_t count = 0;
    for (size_t i = 0; i < found->count; i++) {
        if (device_list_has_found(devices, &found->items[i])) {
            continue;
        }
        DeviceConfig *device = &search->proposed[count++];
        *device = device_list_propose(devices, &found->items[i], seat_count);
        Error problem = {""};
        if (device_list_has_room(devices, device, &problem)) {
            devices->items[devices->count++] = device;
        }
        describe(&found->items[i], device, problem.text, list);
    }
    return count;
}

/* The first `known` are not new. A running cabinet would write its own list over this one. */
static bool store(const DiagOptions *options, const DeviceList *devices, size_t known, Error *error)
{
    const char *data_dir = options->data_dir.text;
    const int lock = data_folder_lock(data_dir, error);
    if (lock < 0) {
        return error_wrap(error, "nothing is added; use the service menu, or stop the cabinet");
    }
    bool ok = true;
    for (size_t i = known; ok && i < devices->count; i++) {
        ok = device_start_afresh(devices->items[i], data_dir, error);
    }
    const FilePath path = file_path("%s/" ADDED_DEVICES_FILE, data_dir);
    Buffer text = {0};
    device_list_write_added(devices, &text);
    ok = ok && file_save(path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    close(lock);
    if (ok) {
        log_info(
            "%s has them, for the cabinet's next start. With no IO board of ours, also put "
            "'io = none' under [boards]",
            path.text);
    }
    return ok;
}

static bool report(Search *search, Error *error)
{
    const DiagOptions *options = search->options;
    const char *passed = search->result.passed.text;
    DeviceList devices = options_devices(&options->cabinet);
    const size_t known = devices.count;
    json_t *list = options->json ? json_array() : NULL;
    const size_t count = propose(search, &devices, list);
    if (list) {
        json_t *all = json_pack("{so so}", "devices", list, "passed_over", json_of_text(passed));
        json_dumpf(all, stdout, JSON_INDENT(2));
        putchar('\n');
        json_decref(all);
    }
    if (passed[0]) {
        log_warning("not searched: %s", passed);
    }
    if (count == 0) {
        return error_set(error, "no new device was found");
    }
    if (options->add && devices.count > known && !store(options, &devices, known, error)) {
        return false;
    }
    return !options->add || devices.count - known == count ||
           error_set(error, "a device that does not fit beside the others was not added");
}

int find_devices(const DiagOptions *options)
{
    Search *search = memory_new(1, sizeof *search);
    search->options = options;
    Error error;
    const bool ok = await_search(search, &error) && report(search, &error);
    free(search);
    return ok ? EXIT_DONE : cli_fail(&error);
}
