/* Paths in the formats of other programs. read.h reads both back. */
#pragma once

#include "common/base/buffer.h"
#include "paths/lib/path.h"

/* Where a seat is, as table_pose() says. */
typedef Pose SeatPose(uint8_t seat_count, uint8_t seat);

/* Adds a whole SVG file to `out`. Its page is the stage, with the ten seats on a locked layer that
 * is not read back. Nothing that a fish would notice is lost. */
void path_set_write_svg(const PathSet *set, SeatPose *seat_pose, Buffer *out);

/* Adds a whole file in the numeric format to `out`. Adds to `dropped` a list of what that cannot
 * hold, such as "its weight, its pauses", or nothing. */
void path_write_numeric(const Path *path, Buffer *out, Buffer *dropped);
