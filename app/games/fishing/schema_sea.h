/* The data files of all that swims: the species with their paths, and the scenes. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_SPECIES_FILE;
extern const DataFile FISHING_SCENES_FILE;
