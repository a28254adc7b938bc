#include "common/base/clock.h"

#include <errno.h>
#include <time.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

void clock_sleep_until(Micros time)
{
    struct timespec until = {.tv_sec = time / SECONDS(1), .tv_nsec = time % SECONDS(1) * 1000};
    /* The time is absolute, so after a signal the same call sleeps for the rest. */
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {
    }
}

int64_t clock_wall_seconds(void)
{
    return time(NULL);
}
