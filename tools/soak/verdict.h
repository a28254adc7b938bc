/* What the figures of a soak that has run to its end must come to. */
#pragma once

#include <jansson.h>

#include "tools/soak/soak.h"

/* A list of {"name", "ok", "detail"}, for json_decref(). */
json_t *verdict_checks(const SoakPlan *plan, const SoakFigures *figures);

bool verdict_is_good(const json_t *checks);
