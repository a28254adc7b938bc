/* The data file of the scenes, and of the formations that open them. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_SCENES_FILE;
