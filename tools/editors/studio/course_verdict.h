/* Whether a ski course can be passed, at the speed of each level on each difficulty. */
#pragma once

#include "tools/editors/studio/course_files.h"

/* From the left, as the table has them. */
typedef enum CoursePace { PACE_EASY, PACE_NORMAL, PACE_HARD, PACE_COUNT } CoursePace;

/* The highest that the level comes to, as its file now stands. */
uint32_t course_verdict_speed(Studio *studio, const Item *level, CoursePace pace);

/* Cuts the table from `*column`, and under it what holds at the chosen level and pace. A click in
 * the table chooses both. */
void course_verdict_show(Studio *studio, Rect *column, const Segment *segment, Item *level,
                         CoursePace *pace);
