/* The fishing game's data files, and the reading of its rules from them. */
#pragma once

#include "app/games/fishing/rules.h"

extern const DataSchema FISHING_SCHEMA;

/* Fills zeroed rules. fishing_rules_free() is needed even after a failure. */
bool fishing_rules_load(FishingRules *rules, const Assets *assets, Error *error);
