/* The stage of a scene at the timeline's moment, on which waves are drawn and picked. */
#pragma once

#include "tools/editors/studio/wave_view.h"

/* Moves the time on, unless it is paused. Call it before the timeline is described. */
void wave_stage_follow(WaveView *view, Ui *ui, const Preview *preview);

void wave_stage_show(WaveView *view, Studio *studio, Preview *preview, Rect area);
