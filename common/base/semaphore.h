/* A wait for a semaphore that the wall clock cannot stretch. With sem_timedwait(), which SDL uses
 * too, it would last an hour longer if the clock were put back by one. */
#pragma once

#include <semaphore.h>
#include <stdbool.h>

#include "common/base/clock.h"

/* False if it was not posted within `span`. */
static inline bool semaphore_await(sem_t *semaphore, Micros span)
{
    const struct timespec until = clock_timespec(clock_now() + span);
    return sem_clockwait(semaphore, CLOCK_MONOTONIC, &until) == 0;
}
