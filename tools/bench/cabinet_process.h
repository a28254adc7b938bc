/* The program reefcade itself, on the screen and on serial ports, to be watched from outside. */
#pragma once

#include <jansson.h>

#include "tools/bench/ports.h"
#include "tools/bench/resources.h"

typedef struct CabinetProcess {
    Resources resources; /* only its folder */
    Ports ports;
    pid_t id;
} CabinetProcess;

typedef struct CabinetSetup {
    const char *game;
    uint8_t seats;
    bool has_bots; /* at every seat. They need its own simulated IO board, so the port's is idle */
} CabinetSetup;

/* Starts it, and waits until it is ready for play. Close it whether or not this succeeds. */
bool cabinet_process_open(CabinetProcess *cabinet, CabinetSetup setup, Error *error);
void cabinet_process_close(CabinetProcess *cabinet);

/* Lets the time pass, with the IO board at work. */
void cabinet_process_run(CabinetProcess *cabinet, Micros span);

/* Of all of its threads, so far. */
Micros cabinet_process_cpu_time(const CabinetProcess *cabinet);

/* Stops it, and returns its report for json_decref(), with the most that it had resident added as
 * "peak_mb". NULL if it failed, met a fault or dropped a draw. */
json_t *cabinet_process_stop(CabinetProcess *cabinet, Error *error);
