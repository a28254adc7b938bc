/* The data file of the waves of fish. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_WAVES_FILE;
