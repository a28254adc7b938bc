/* The program reefcade itself, on the screen and on serial ports, to be watched from outside. */
#pragma once

#include <jansson.h>

#include "tools/bench/ports.h"
#include "tools/bench/supply.h"

typedef struct Exhibit {
    Supply supply; /* only its folder */
    Ports ports;
    pid_t process;
} Exhibit;

/* Starts it with those settings, and waits until it takes coins. Close it
 * whether or not this succeeds. */
bool exhibit_open(Exhibit *exhibit, const char *game, uint8_t seats, Error *error);
void exhibit_close(Exhibit *exhibit);

/* Lets the time pass, with the IO board at work. */
void exhibit_run(Exhibit *exhibit, Micros span);

/* Of all of its threads, so far. */
Micros exhibit_cpu_time(const Exhibit *exhibit);

/* Stops it, and returns its report for json_decref(), with the most that it had resident added as
 * "peak_mb". NULL if it failed or met a fault. */
json_t *exhibit_stop(Exhibit *exhibit, Error *error);
