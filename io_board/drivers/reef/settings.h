/* The operator's settings for our IO board: its timing and its wiring. */
#pragma once

#include "common/base/error.h"
#include "common/base/setting_info.h"
#include "io_board/drivers/reef/host.h"
#include "io_board/protocol/messages.h"

/* Where each stands among the driver's values. */
enum {
    REEF_PULSE_MIN_MS,
    REEF_PULSE_MAX_MS,
    REEF_PULSES_PER_COIN,
    REEF_JAM_MS,
    REEF_METER_MS,
    REEF_STRIP_LEDS,
    REEF_STRIP_BRIGHTNESS,
    REEF_INVERT_BUTTONS, /* one for each Button */
    REEF_INVERT_COIN = REEF_INVERT_BUTTONS + BUTTON_COUNT,
    REEF_INVERT_NOTCH,
    REEF_INVERT_SWITCHES,                                      /* one for each Switch */
    REEF_INVERT_OUTPUTS = REEF_INVERT_SWITCHES + SWITCH_COUNT, /* one for each IoOutput */
    REEF_SWAP_PAIRS = REEF_INVERT_OUTPUTS + IO_OUTPUT_COUNT,
    REEF_SETTING_COUNT = REEF_SWAP_PAIRS + IO_PAIR_COUNT,
};

extern const SettingInfo REEF_SETTINGS[REEF_SETTING_COUNT];

bool reef_settings_check(const uint32_t *values, Error *error);

/* The values as the board takes them, and the other way round. */
IoSettings reef_settings_for_board(const uint32_t *values);
void reef_settings_from_board(const IoSettings *board, uint32_t *values);

/* Fits the lights in `outputs` to the strip that the table has, and adds its swapped pairs. */
void reef_settings_fit_outputs(const uint32_t *values, IoHostOutputs *outputs);
