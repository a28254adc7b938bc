/* The schema of goals.ini. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_GOALS_FILE;
