/* What a guided check has found, and the settings that would mend it. */
#pragma once

#include "io_board/checks/guide.h"
#include "io_board/drivers/reef/settings.h"

/* At the end, or before it for how things stand. What it has not come to is not tested. */
void guide_judge(const Guide *guide, const IoTester *tester, Findings *findings);

/* `values` are the reef driver's settings, as the board had them during the walk. */
void guide_mend(const Guide *guide, const IoTester *tester, uint32_t *values);
