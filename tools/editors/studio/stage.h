/* The stage within a page: where it lies, and the real game running on it. */
#pragma once

#include "common/ui/viewport.h"
#include "tools/editors/studio/studio.h"

/* The whole stage, as large as it can be in `area`. */
Viewport stage_in(Rect area);

/* Shows the game of `setup`, and starts it if another is running or its files have changed.
 * `rehearsal` is NULL for plain play. Only one page at a time may show it. */
void stage_show_game(Studio *studio, Rect area, const LiveSetup *setup, const Rehearsal *rehearsal);

/* The same for fishing at the preview's scene and seats, with two bots if it wants players. */
void stage_rehearse(Studio *studio, Rect area, const Preview *preview, const Rehearsal *rehearsal);

/* Has "Try in the cabinet" start at the preview's scene. */
void stage_aim_trial(Studio *studio, const Preview *preview);

/* Has the game start again. */
void stage_restart(Studio *studio);

/* Fills a bar at the top of `*area`, and returns the room for its buttons. */
Rect stage_cut_bar(Ui *ui, Rect *area);

/* How many ticks have passed since `*last`, which it moves on. A stall counts as only a few. */
uint32_t stage_ticks_since(const Ui *ui, Micros *last);
