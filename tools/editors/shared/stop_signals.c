#include "tools/editors/shared/stop_signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t signalled;

static void note_signal(int number)
{
    signalled = number;
}

void stop_signals_catch(void)
{
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool stop_signal_came(void)
{
    return signalled != 0;
}
