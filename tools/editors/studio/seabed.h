/* Making a seabed of any picture. */
#pragma once

#include "common/gfx/image.h"
#include "tools/editors/shared/job.h"

/* Whether it is opaque, and of the stage's size. */
bool seabed_fits(const Image *image);

/* Scales it to cover the stage, and cuts it at its sides or ends. It fails only if the job is
 * cancelled. Either way, free `out`. */
bool seabed_fit(Image *out, const Image *image, Job *job, Error *error);
