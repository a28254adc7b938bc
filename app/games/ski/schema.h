/* The ski race's data files. */
#pragma once

#include "app/games/shared/schema.h"

/* It fills a SkiRules. */
extern const DataSchema SKI_SCHEMA;
