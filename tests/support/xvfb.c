#include "tests/support/xvfb.h"

#include <signal.h>

Process xvfb_start(int width, int height)
{
    /* The server picks a free number, and prints it when it is ready. Without -noreset it would
     * refuse connections for a moment each time that its last client left. */
    FilePath screen = file_path("%dx%dx24", width, height);
    Process server = process_start(WORDS("Xvfb", "-displayfd", "1", "-screen", "0", screen.text,
                                         "-nolisten", "tcp", "-noreset"),
                                   NULL);
    process_await_log(&(Process){.err = server.out}, "\n", 1);
    Buffer number = test_read(server.out.text);
    setenv("DISPLAY", file_path(":%.*s", (int)number.size - 1, buffer_text(&number)).text, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    /* SDL would otherwise ask the real desktop, over D-Bus, to hold its screen saver off. */
    FilePath no_bus = file_path("unix:path=%s", test_scratch("no-bus").text);
    setenv("DBUS_SESSION_BUS_ADDRESS", no_bus.text, 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", no_bus.text, 1);
    buffer_free(&number);
    return server;
}

void xvfb_stop(Process *server)
{
    process_stop(server, SIGTERM);
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
}
