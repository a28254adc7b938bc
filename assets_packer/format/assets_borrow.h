/* A group that is put together from the assets of others, with no copy of their pixels. */
#pragma once

#include "assets_packer/format/assets.h"

/* Makes `assets` one more owner of `lender`, so that its own assets may point into that. */
void assets_borrow(Assets *assets, Assets *lender);
