/* The schema of bosses.ini. */
#pragma once

#include "app/games/shared/schema.h"

extern const DataFile FISHING_BOSSES_FILE;
