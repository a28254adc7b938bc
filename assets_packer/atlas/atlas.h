/* Laying a group's pictures out on as few and as small atlas pages as it can find. */
#pragma once

#include "assets_packer/format/catalogue.h"

enum { PICTURE_SIZE_LIMIT = TEXTURE_SIZE_LIMIT - 2 * FRAME_PADDING };

/* Makes the catalogue's pages and sets the place of each picture, with FRAME_PADDING clear texels
 * round it. No picture may be over PICTURE_SIZE_LIMIT a side. Fails if it needs too many pages. */
bool atlas_lay_out(Catalogue *catalogue, Error *error);
