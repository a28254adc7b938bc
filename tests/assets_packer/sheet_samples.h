/* One frame, "eel_1", as each kind of sheet describes it. It is 7x8, and its 3x2 visible pixels lie
 * at 1,2. sheet.png has them four times: upright at 0,0, and turned clockwise by one, two and three
 * quarters at 4,0, 0,4 and 4,4. */
#pragma once

#include <stddef.h>

typedef struct SheetSample {
    const char *name;
    const char *text;
} SheetSample;

extern const SheetSample SHEET_SAMPLES[];
extern const size_t SHEET_SAMPLE_COUNT;
