/* The operator's settings for our IO board: its timing and its wiring. */
#pragma once

#include "common/base/counts.h"
#include "common/base/error.h"
#include "common/base/setting_info.h"
#include "io_board/drivers/reef/host.h"
#include "io_board/drivers/reef/setting_index.h"

extern const SettingInfo REEF_SETTINGS[REEF_SETTING_COUNT];

bool reef_settings_check(const uint32_t *values, Error *error);

/* What a board of 0.1.0 holds if nobody has changed its settings. */
IoSettings reef_settings_first_default(void);

/* The values as the board takes them, and the other way round, over those of the books. */
IoSettings reef_settings_for_board(const uint32_t *values);
void reef_settings_from_board(const IoSettings *board, uint32_t *values);

/* What a pulse on a second line stands for. */
MoneyChannel reef_settings_line_2(const uint32_t *values);

/* Fits the lights in `outputs` to the strip that the table has, and adds its swapped pairs. */
void reef_settings_fit_outputs(const uint32_t *values, IoHostOutputs *outputs);
