/* Where the players sit. Seats count from 0 at the bottom left, anticlockwise as seen from above:
 * along the bottom, up the right side, back along the top and down the left. */
#pragma once

#include "common/base/error.h"
#include "common/base/panel.h"
#include "common/gfx/draw_list.h"

/* True for 1, 2, 3, 4, 6, 8 and 10 seats. The other functions take only these counts. */
bool table_has_layout(uint32_t seat_count);

/* The same, for a game's create(). */
bool table_check(uint32_t seat_count, Error *error);

/* The middle of the seat's stretch of the stage's edge, and the angle at which text is upright for
 * its player. In that frame +x is the player's right and -y is ahead, so
 * pose_place(pose, (Vec2){0, -200}) is 200 pixels in front of the player. */
Pose table_pose(uint8_t seat_count, uint8_t seat);

/* For a SoundCue: -1 is the stage's left edge, 1 its right. */
float table_pan(uint8_t seat_count, uint8_t seat);
