/* The faults of each seat's acceptor and dispenser, from what the device says and what it counts.
 */
#pragma once

#include "app/cabinet/devices.h"
#include "app/money/command.h"

/* Zeroed, it has seen nothing. Masks are of seats. */
typedef struct SeatFaults {
    Counts seen;
    uint16_t raised[FAULT_COUNT];     /* by this device, which must not clear another's */
    Micros unasked_until[SEAT_LIMIT]; /* each of these two faults shows for a while */
    Micros refused_until[SEAT_LIMIT];
    Micros accepted_at[SEAT_LIMIT]; /* when a coin last had a right to come */
    uint16_t told_locked_out;
    uint16_t told_inverted;
    uint16_t stopped; /* for want of a notch */
    bool knows_stopped;
} SeatFaults;

typedef struct SeatFaultsInput {
    const Device *device;
    const Ledger *ledger;
    const Counts *counts; /* the device's, or NULL unless they are of these books */
    uint16_t stopped;     /* where the cabinet itself has stopped a blind dispenser */
    Micros now;
} SeatFaultsInput;

/* For each tick. While the device is away, its faults stay as they were. */
void seat_faults_watch(SeatFaults *faults, const SeatFaultsInput *input, CommandList *commands,
                       Alarms *alarms);

/* An attendant has been to the seats of a mask, so what is only being shown goes. */
void seat_faults_dismiss(SeatFaults *faults, uint16_t seats);

/* For a device that is taken away. */
void seat_faults_clear(SeatFaults *faults, Alarms *alarms);
