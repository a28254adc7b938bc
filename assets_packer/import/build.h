/* Making a pack of a folder. */
#pragma once

#include "assets_packer/import/build_options.h"

/* Takes what is unchanged from the pack at `output`, and gives the same bytes as without it. On
 * failure that pack is still whole. The keys and the output are left out if they lie within the
 * source. */
bool pack_build(const BuildOptions *options, Error *error);
