#include "tools/bench/exhibit.h"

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
#include "common/base/memory.h"
#include "common/base/text.h"

static const Micros BOOT_PATIENCE = SECONDS(120);

static const char CONFIG[] = "[screen]\nsteady_quality = yes\n";

static FilePath in_folder(const Exhibit *exhibit, const char *name)
{
    return file_path("%s/%s", exhibit->supply.folder.text, name);
}

/* Seen from this program's folder. */
static FilePath beside_program(const char *name)
{
    FilePath program = {"."};
    const ssize_t size = readlink("/proc/self/exe", program.text, sizeof program.text - 1);
    return file_path("%s/%s", size > 0 ? dirname(program.text) : ".", name);
}

static bool choose_game(const Exhibit *exhibit, const char *game, uint8_t seats, Error *error)
{
    LedgerCommand order = {.kind = COMMAND_CHANGE_SETTINGS, .settings = settings_initial()};
    if (!settings_set(&order.settings, "game", game, error) ||
        !settings_set(&order.settings, "seats", file_path("%u", seats).text, error)) {
        return false;
    }
    Books *books = books_new(exhibit->supply.folder.text, NULL);
    CommandList *commands = memory_new(1, sizeof *commands);
    commands_add(commands, &order);
    books_submit(books, commands);
    free(commands);
    books_step(books, 0);
    return books_close(books, error);
}

/* libserialport opens a pseudo-terminal only with the shim. */
static bool start(Exhibit *exhibit, Error *error)
{
    const FilePath program = beside_program("reefcade");
    const FilePath preload =
        file_path("LD_PRELOAD=%s", beside_program("../libexec/reefcade/libpty_shim.so").text);
    const FilePath config = in_folder(exhibit, "cabinet.ini");
    const FilePath report = in_folder(exhibit, "report.json");
    const FilePath log = in_folder(exhibit, "log");
    if (!file_save(config.text, (Bytes){(const uint8_t *)CONFIG, strlen(CONFIG)}, error)) {
        return false;
    }
    exhibit->process = fork();
    if (exhibit->process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(open(log.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600), STDERR_FILENO);
        execlp("env", "env", preload.text, program.text, "--seed", "1", "--config", config.text,
               "--data-dir", exhibit->supply.folder.text, "--io", exhibit->ports.io.path.text,
               "--crypto", exhibit->ports.crypto.path.text, "--report", report.text, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return exhibit->process > 0 || error_set(error, "cannot start reefcade: %s", strerror(errno));
}

static bool blame(const Exhibit *exhibit, const char *what, Error *error)
{
    Buffer log = {0};
    file_read(in_folder(exhibit, "log").text, TEXT_SIZE_LIMIT, &log, NULL);
    error_write(error, "the cabinet %s; its log has: %s", what, buffer_text(&log));
    buffer_free(&log);
    return false;
}

static bool has_ended(Exhibit *exhibit)
{
    if (exhibit->process > 0 && waitpid(exhibit->process, NULL, WNOHANG) != 0) {
        exhibit->process = 0;
    }
    return exhibit->process <= 0;
}

bool exhibit_open(Exhibit *exhibit, const char *game, uint8_t seats, Error *error)
{
    exhibit->process = 0;
    if (!supply_open_folder(&exhibit->supply, error) ||
        !ports_open(&exhibit->ports, exhibit->supply.folder.text, error) ||
        !choose_game(exhibit, game, seats, error) || !start(exhibit, error)) {
        return false;
    }
    const Micros deadline = clock_now() + BOOT_PATIENCE;
    while (!sim_board_panel(exhibit->ports.board)->outputs_before.masks[IO_ACCEPTORS]) {
        if (has_ended(exhibit) || clock_now() > deadline) {
            return blame(exhibit, "did not get ready", error);
        }
        exhibit_run(exhibit, MILLISECONDS(20));
    }
    return true;
}

void exhibit_close(Exhibit *exhibit)
{
    if (exhibit->process > 0) {
        kill(exhibit->process, SIGKILL);
        waitpid(exhibit->process, NULL, 0);
    }
    if (exhibit->supply.folder.text[0]) {
        ports_close(&exhibit->ports);
    }
    supply_close(&exhibit->supply);
}

void exhibit_run(Exhibit *exhibit, Micros span)
{
    const Micros end = clock_now() + span;
    for (Micros due = end - span + MILLISECONDS(1); due <= end; due += MILLISECONDS(1)) {
        clock_sleep_until(due);
        ports_step(&exhibit->ports, clock_now());
    }
}

Micros exhibit_cpu_time(const Exhibit *exhibit)
{
    clockid_t clock = 0;
    struct timespec time = {0};
    if (clock_getcpuclockid(exhibit->process, &clock) == 0) {
        clock_gettime(clock, &time);
    }
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000;
}

/* What wait4() gives would take in this program's own size, from before the exec. */
static double read_peak_megabytes(pid_t process)
{
    static const char key[] = "VmHWM:";
    Buffer status = {0};
    file_read(file_path("/proc/%d/status", process).text, TEXT_SIZE_LIMIT, &status, NULL);
    const char *line = strstr(buffer_text(&status), key);
    const long long kibibytes = line ? strtoll(line + strlen(key), NULL, 10) : 0;
    buffer_free(&status);
    return (double)kibibytes * 1024 / 1e6;
}

json_t *exhibit_stop(Exhibit *exhibit, Error *error)
{
    const double peak = read_peak_megabytes(exhibit->process);
    kill(exhibit->process, SIGTERM);
    while (!has_ended(exhibit)) {
        exhibit_run(exhibit, MILLISECONDS(20));
    }
    json_t *report = json_load_file(in_folder(exhibit, "report.json").text, 0, NULL);
    if (!report || peak == 0 || json_array_size(json_object_get(report, "faults")) > 0) {
        blame(exhibit, "did not run well", error);
        json_decref(report);
        return NULL;
    }
    json_object_set_new(report, "peak_mb", json_real(peak));
    return report;
}
