#include "tools/bench/x_server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "common/display/window.h"

/* The server picks a free number, and writes it to `out` when it is ready. */
static _Noreturn void become_server(int out, const char *screen)
{
    /* Stopping it any sooner would make Xlib end the process, since SDL stays connected. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(out, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp",
           "-noreset", (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* Reads the whole line: the server gives up if it cannot write the end of it. */
static bool read_number(int in, char *number, size_t size)
{
    for (size_t at = 0; at < size && read(in, &number[at], 1) == 1; at++) {
        if (number[at] == '\n') {
            number[at] = '\0';
            return true;
        }
    }
    return false;
}

bool x_server_ensure(Error *error)
{
    /* Asked to look for a desktop that is not there, Wayland prints an error. */
    if ((getenv("DISPLAY") || getenv("WAYLAND_DISPLAY")) && window_system_available()) {
        return true;
    }
    char screen[32];
    snprintf(screen, sizeof screen, "%dx%dx24", STAGE_WIDTH, STAGE_HEIGHT);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return error_set(error, "cannot start Xvfb: %s", strerror(errno));
    }
    if (fork() == 0) {
        become_server(ends[1], screen);
    }
    close(ends[1]);
    char display[16] = ":";
    bool ready = read_number(ends[0], display + 1, sizeof display - 1);
    close(ends[0]);
    if (!ready) {
        return error_set(error,
                         "there is no display, and Xvfb did not start: install the packages "
                         "xvfb, libgl1 and libgl1-mesa-dri");
    }
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    return true;
}
