/* The cabinet's checks of its data, run on a pack that is about to be sealed. */
#pragma once

#include "assets_packer/import/draft.h"

DraftCheck draft_check_all;
