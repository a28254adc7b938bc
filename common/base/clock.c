#include "common/base/clock.h"

#include <errno.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

struct timespec clock_timespec(Micros time)
{
    return (struct timespec){(time_t)(time / SECONDS(1)), (long)(time % SECONDS(1) * 1000)};
}

void clock_sleep_until(Micros time)
{
    const struct timespec until = clock_timespec(time);
    /* The time is absolute, so after a signal the same call sleeps for the rest. */
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL) == EINTR) {
    }
}

int64_t clock_wall_seconds(void)
{
    return time(NULL);
}
