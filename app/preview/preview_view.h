/* The preview within an editor's window: drawing it in a viewport, and choosing what it shows. */
#pragma once

#include "app/preview/preview.h"
#include "common/ui/viewport.h"

/* Fills the viewport: the seabed, dimmed by `shade` from 0 to 1, and the dark round the stage. */
void preview_view_draw_ground(Preview *preview, Ui *ui, const Viewport *viewport, float shade);

/* The same with another game, or with nothing if `still` is NULL. */
void preview_view_draw_still(const GameStill *still, Ui *ui, const Viewport *viewport, float shade);

/* A line round the stage, over whatever has been drawn on it. */
void preview_view_frame(Ui *ui, const Viewport *viewport);

/* The seats, and that line. */
void preview_view_draw_seats(const Preview *preview, Ui *ui, const Viewport *viewport);

/* A dropdown of the tables that there are. True if it has changed `*seat_count`. */
bool preview_view_choose_seats(Ui *ui, Rect rect, uint8_t *seat_count);

/* Cuts the dropdowns for the scene and the seats off the right of `*row`. True if either changed.
 */
bool preview_view_show_choices(Preview *preview, Ui *ui, Rect *row);
