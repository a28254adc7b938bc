/* A picture of paths over the stage, with their heat map. It needs no display. */
#pragma once

#include "app/preview/preview.h"
#include "common/gfx/image.h"

/* Fills `image`, for image_free(). False only if the font cannot be read. */
bool plot_paths(Image *image, const PathSet *sets, size_t set_count, Preview *preview, bool heat,
                Error *error);
