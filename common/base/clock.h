/* Time. Everything that decides by it takes `now` as an argument, so that a virtual clock can stand
 * in; only the outermost loop of each thread reads the real one. */
#pragma once

#include <stdint.h>
#include <time.h>

/* Microseconds on a clock that never goes back, or a span of them. */
typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)(count)*1000)
#define SECONDS(count) ((Micros)(count)*1000000)

Micros clock_now(void);
void clock_sleep_until(Micros time);

/* For the system calls that wait on CLOCK_MONOTONIC. */
struct timespec clock_timespec(Micros time);

/* Seconds since 1970, UTC. It may jump: use it only to label records. */
int64_t clock_wall_seconds(void);
