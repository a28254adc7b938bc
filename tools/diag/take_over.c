#include "tools/diag/take_over.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/log.h"

#define SERVICE "reefcade.service"

static bool succeeds(pid_t process)
{
    int status = 0;
    return waitpid(process, &status, 0) == process && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

/* In a session of its own, where Ctrl-C cannot cut it short. It prints to `out`. */
static bool systemctl(const char *verb, int out, Error *error)
{
    char *const words[] = {"systemctl", (char *)verb, SERVICE, NULL};
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, out, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t process = 0;
    const int cause = posix_spawnp(&process, words[0], &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (cause != 0) {
        return error_set(error, "cannot run systemctl: %s; stop the cabinet by hand",
                         strerror(cause));
    }
    return succeeds(process) ||
           error_set(error, "'systemctl %s " SERVICE "' failed; try it with sudo", verb);
}

/* One that is between two starts would take the ports in a moment, so it counts too. */
static bool is_running(void)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0) {
        return true;
    }
    char state[32] = "";
    const bool running =
        systemctl("is-active", ends[1], NULL) ||
        (read(ends[0], state, sizeof state - 1) > 0 && strcmp(state, "activating\n") == 0);
    close(ends[0]);
    close(ends[1]);
    return running;
}

static _Noreturn void restart_when_closed(int pipe)
{
    setsid();
    char byte = 0;
    if (read(pipe, &byte, 1) > 0) {
        _exit(0); /* it was never stopped */
    }
    Error error;
    if (!systemctl("start", STDERR_FILENO, &error)) {
        log_error("the cabinet is still stopped: %s", error.text);
        _exit(1);
    }
    log_info("started " SERVICE " again");
    _exit(0);
}

bool take_over_begin(TakeOver *take_over, Error *error)
{
    if (!is_running()) {
        log_info(SERVICE " is not running, and is left so");
        return true;
    }
    int ends[2];
    const pid_t restarter = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (restarter < 0) {
        return error_set(error, "cannot take over: %s", strerror(errno));
    }
    if (restarter == 0) {
        close(ends[1]);
        restart_when_closed(ends[0]);
    }
    close(ends[0]);
    *take_over = (TakeOver){restarter, ends[1]};
    log_info("stopping " SERVICE);
    if (systemctl("stop", STDERR_FILENO, error)) {
        return true;
    }
    /* It would not stop, so the other process is told that there is nothing to start. */
    if (is_running() && write(take_over->pipe, "", 1) < 0) {
        log_warning("%s", strerror(errno));
    }
    return false;
}

bool take_over_end(TakeOver *take_over)
{
    if (take_over->restarter == 0) {
        return true;
    }
    close(take_over->pipe);
    return succeeds(take_over->restarter);
}
