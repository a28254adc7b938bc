/* The bubble shooter's data files. */
#pragma once

#include "app/games/shared/schema.h"

/* It fills a BubblesRules. */
extern const DataSchema BUBBLES_SCHEMA;
