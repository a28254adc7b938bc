/* The self-test of any [device], by what every driver reports. Zeroed, it has seen nothing. */
#pragma once

#include "io_board/checks/switches.h"
#include "io_board/device.h"

typedef struct DeviceCheck {
    DeviceStatus last;
    bool was_found;
    bool was_lost;
    DeviceTraffic at_first; /* when it was found */
    SwitchWatch switches;
    uint32_t money[SEAT_LIMIT]; /* coins and notes, since the check began */
} DeviceCheck;

/* With each poll. */
void device_check_step(DeviceCheck *check, const DeviceStatus *status, Micros now);

/* In the tick of a poll. `seats` is a mask of those that the device serves at this table. */
void device_check_judge(const DeviceCheck *check, unsigned roles, uint16_t seats,
                        Findings *findings);

/* The check "coins", for a test in which it was open. */
void device_check_judge_money(const DeviceCheck *check, Findings *findings);
