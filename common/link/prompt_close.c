#include "common/link/prompt_close.h"

#include <signal.h>
#include <stdbool.h>
#include <time.h>
#include <unistd.h>

#include "common/base/clock.h"

/* Time enough for a board that does read to take its last frame. */
static const Micros PATIENCE = MILLISECONDS(50);

static void only_interrupt(int number)
{
    (void)number;
}

void close_promptly(int file)
{
    sigaction(SIGRTMIN, &(struct sigaction){.sa_handler = only_interrupt, .sa_flags = SA_RESTART},
              NULL);
    struct sigevent to_this_thread = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMIN};
    to_this_thread._sigev_un._tid = gettid(); /* glibc has no other name for it */
    timer_t timer;
    const bool has_timer = timer_create(CLOCK_MONOTONIC, &to_this_thread, &timer) == 0;
    if (has_timer) {
        /* It repeats, in case the first comes before the wait has begun. */
        const struct timespec period = clock_timespec(PATIENCE);
        timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL);
    }
    close(file);
    if (has_timer) {
        timer_delete(timer);
    }
}
