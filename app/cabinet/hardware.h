/* Opens the hardware that the options name, simulated or not: the loader for the crypto board, and
 * every device. */
#pragma once

#include "app/assets/loader.h"
#include "app/cabinet/devices.h"
#include "app/cabinet/simulators.h"

typedef struct Hardware {
    Simulators simulators;
    Loader *loader;
    Devices devices;
    Micros crypto_grace_until;
    DeviceConfig io_board; /* of the two devices that no [device] heading describes */
    DeviceConfig keyboard;
    DeviceConfig added[CONFIGURED_DEVICE_LIMIT]; /* in this run */
} Hardware;

/* For zeroed hardware. Close it whether or not this succeeds. */
bool hardware_open(Hardware *hardware, const Options *options, Micros now, Error *error);
void hardware_close(Hardware *hardware);

/* Opens one more device while the cabinet runs. There must be room for it. The error gives only the
 * cause. */
bool hardware_add_device(Hardware *hardware, const Options *options, const DeviceConfig *config,
                         Micros now, Error *error);

/* The boards' time to answer counts from here. */
void hardware_begin(Hardware *hardware, Micros now);

/* On the virtual clock there are no threads. This does their work, in a fixed order, so that every
 * result comes at the same tick in every run. */
void hardware_step(const Hardware *hardware, Micros now);

/* Raises and clears the faults of the crypto board and its pack. `pack_problem` is why the pack
 * gives no game although the board serves it, or is empty. */
void hardware_watch_crypto(Hardware *hardware, const Error *pack_problem, Alarms *alarms,
                           Micros now);
