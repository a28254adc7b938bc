/* The schema of weapons.ini. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_WEAPONS_FILE;
