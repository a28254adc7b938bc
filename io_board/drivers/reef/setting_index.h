/* Where each of the driver's settings stands among its values. */
#pragma once

#include "io_board/drivers/reef/host.h"

enum {
    REEF_LINE_2_KIND, /* 0 for none, and otherwise one more than a MoneyKind */
    REEF_LINE_2_VALUE,
    REEF_PULSE_MIN_MS,
    REEF_PULSE_MAX_MS,
    REEF_PULSES_PER_COIN,
    REEF_LINE_2_MIN_MS,
    REEF_LINE_2_MAX_MS,
    REEF_JAM_MS,
    REEF_METER_MS,
    REEF_ACCEPTOR_PROFILE,
    REEF_DISPENSER_PROFILE,
    REEF_METER_PROFILE,
    REEF_STRIP_LEDS,
    REEF_STRIP_BRIGHTNESS,
    REEF_INVERT_BUTTONS, /* one for each Button */
    REEF_INVERT_COIN = REEF_INVERT_BUTTONS + BUTTON_COUNT,
    REEF_INVERT_LINE_2,
    REEF_INVERT_NOTCH,
    REEF_INVERT_SWITCHES,                                      /* one for each Switch */
    REEF_INVERT_OUTPUTS = REEF_INVERT_SWITCHES + SWITCH_COUNT, /* one for each IoOutput */
    REEF_SWAP_PAIRS = REEF_INVERT_OUTPUTS + IO_OUTPUT_COUNT,
    REEF_SETTING_COUNT = REEF_SWAP_PAIRS + IO_PAIR_COUNT,
};
