/* The timeline of a scene's waves: a ruler to scrub along, and a row of bars to drag for each. */
#pragma once

#include "tools/editors/studio/wave_view.h"

void wave_timeline_show(WaveView *view, Studio *studio, const Preview *preview, Rect area);
