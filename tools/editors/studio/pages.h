/* The studio's pages, in the order of PageId. */
#pragma once

#include "tools/editors/studio/studio.h"

extern const PageType PLAY_PAGE;
extern const PageType CREATURES_PAGE;
extern const PageType WAVES_PAGE;
extern const PageType SCENES_PAGE;
extern const PageType BUBBLES_PAGE;
extern const PageType SKI_PAGE;
extern const PageType PATHS_PAGE;
extern const PageType EFFECTS_PAGE;
extern const PageType LOOKS_PAGE;
extern const PageType FILES_PAGE;
extern const PageType SHIP_PAGE;
