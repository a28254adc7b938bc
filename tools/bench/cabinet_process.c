#include "tools/bench/cabinet_process.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app/books/books.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/base/text.h"

static const Micros BOOT_TIMEOUT = SECONDS(120);

static FilePath in_folder(const CabinetProcess *cabinet, const char *name)
{
    return file_path("%s/%s", cabinet->resources.folder.text, name);
}

/* Seen from this program's folder. */
static FilePath beside_program(const char *name)
{
    FilePath program = {"."};
    const ssize_t size = readlink("/proc/self/exe", program.text, sizeof program.text - 1);
    return file_path("%s/%s", size > 0 ? dirname(program.text) : ".", name);
}

static bool choose_game(const CabinetProcess *cabinet, const char *game, uint8_t seats,
                        Error *error)
{
    LedgerCommand order = {.kind = COMMAND_CHANGE_SETTINGS, .settings = settings_initial()};
    if (!settings_set(&order.settings, "game", game, error) ||
        !settings_set(&order.settings, "seats", file_path("%u", seats).text, error)) {
        return false;
    }
    Books *books = books_new(cabinet->resources.folder.text, NULL);
    CommandList *commands = memory_new(1, sizeof *commands);
    commands_add(commands, &order);
    books_submit(books, commands);
    free(commands);
    books_step(books, 0);
    return books_close(books, error);
}

static bool start(CabinetProcess *cabinet, CabinetSetup setup, Error *error)
{
    const FilePath program = beside_program("reefcade");
    const FilePath config = in_folder(cabinet, "cabinet.ini");
    const FilePath report = in_folder(cabinet, "report.json");
    const FilePath log = in_folder(cabinet, "log");
    const FilePath bots = file_path("%u", setup.has_bots ? setup.seats : 0);
    const char *io = setup.has_bots ? "sim" : cabinet->ports.io.path.text;
    Buffer text = {0};
    buffer_print(&text, "[boards]\npublisher_key = %s\n[screen]\nsteady_quality = yes\n",
                 file_shipped(DEMO_KEYS "/" KEYS_PUBLIC_FILE).text);
    const bool saved = file_save(config.text, buffer_bytes(&text), error);
    buffer_free(&text);
    if (!saved) {
        return false;
    }
    cabinet->id = fork();
    if (cabinet->id == 0) {
        /* So that a benchmark which is killed leaves no cabinet behind. */
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(open(log.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
        /* The mixer runs as it would for a speaker, and a PC that has none raises no fault. */
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        execl(program.text, program.text, "--seed", "1", "--config", config.text, "--data-dir",
              cabinet->resources.folder.text, "--io", io, "--bots", bots.text, "--crypto",
              cabinet->ports.crypto.path.text, "--report", report.text, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return cabinet->id > 0 || error_set(error, "cannot start reefcade: %s", strerror(errno));
}

static bool fail_with_log(const CabinetProcess *cabinet, const char *what, Error *error)
{
    Buffer log = {0};
    file_read(in_folder(cabinet, "log").text, TEXT_SIZE_LIMIT, &log, NULL);
    error_write(error, "the cabinet %s; its log has: %s", what, buffer_text(&log));
    buffer_free(&log);
    return false;
}

static bool has_ended(CabinetProcess *cabinet)
{
    if (cabinet->id > 0 && waitpid(cabinet->id, NULL, WNOHANG) != 0) {
        cabinet->id = 0;
    }
    return cabinet->id <= 0;
}

static bool is_ready(const CabinetProcess *cabinet, CabinetSetup setup)
{
    if (!setup.has_bots) {
        /* It then lets coins in. */
        return sim_board_panel(cabinet->ports.board)->outputs_before.masks[IO_ACCEPTORS] != 0;
    }
    Buffer log = {0};
    file_read(in_folder(cabinet, "log").text, TEXT_SIZE_LIMIT, &log, NULL);
    const bool ready = strstr(buffer_text(&log), "ready: ") != NULL;
    buffer_free(&log);
    return ready;
}

bool cabinet_process_open(CabinetProcess *cabinet, CabinetSetup setup, Error *error)
{
    cabinet->id = 0;
    if (!resources_open_folder(&cabinet->resources, error) ||
        !ports_open(&cabinet->ports, cabinet->resources.folder.text, error) ||
        !choose_game(cabinet, setup.game, setup.seats, error) || !start(cabinet, setup, error)) {
        return false;
    }
    const Micros deadline = clock_now() + BOOT_TIMEOUT;
    while (!is_ready(cabinet, setup)) {
        if (has_ended(cabinet) || clock_now() > deadline) {
            return fail_with_log(cabinet, "did not get ready", error);
        }
        cabinet_process_run(cabinet, MILLISECONDS(20));
    }
    return true;
}

void cabinet_process_close(CabinetProcess *cabinet)
{
    if (cabinet->id > 0) {
        kill(cabinet->id, SIGKILL);
        waitpid(cabinet->id, NULL, 0);
    }
    if (cabinet->resources.folder.text[0]) {
        ports_close(&cabinet->ports);
    }
    resources_close(&cabinet->resources);
}

void cabinet_process_run(CabinetProcess *cabinet, Micros span)
{
    const Micros end = clock_now() + span;
    for (Micros due = end - span + MILLISECONDS(1); due <= end; due += MILLISECONDS(1)) {
        clock_sleep_until(due);
        ports_step(&cabinet->ports, clock_now());
    }
}

Micros cabinet_process_cpu_time(const CabinetProcess *cabinet)
{
    clockid_t clock = 0;
    struct timespec time = {0};
    if (clock_getcpuclockid(cabinet->id, &clock) == 0) {
        clock_gettime(clock, &time);
    }
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000;
}

/* What wait4() gives would take in this program's own size, from before the exec. */
static double read_peak_megabytes(pid_t id)
{
    static const char key[] = "VmHWM:";
    Buffer status = {0};
    file_read(file_path("/proc/%d/status", id).text, TEXT_SIZE_LIMIT, &status, NULL);
    const char *line = strstr(buffer_text(&status), key);
    const long long kibibytes = line ? strtoll(line + strlen(key), NULL, 10) : 0;
    buffer_free(&status);
    return (double)kibibytes * 1024 / 1e6;
}

json_t *cabinet_process_stop(CabinetProcess *cabinet, Error *error)
{
    const double peak = read_peak_megabytes(cabinet->id);
    kill(cabinet->id, SIGTERM);
    /* It needs its IO board to the end, to book the last coins. */
    while (!has_ended(cabinet)) {
        cabinet_process_run(cabinet, MILLISECONDS(20));
    }
    json_t *report = json_load_file(in_folder(cabinet, "report.json").text, 0, NULL);
    if (!report || peak == 0 || json_array_size(json_object_get(report, "faults")) > 0 ||
        json_integer_value(json_object_get(report, "dropped_draws")) > 0) {
        fail_with_log(cabinet, "did not run well", error);
        json_decref(report);
        return NULL;
    }
    json_object_set_new(report, "peak_mb", json_real(peak));
    return report;
}
