/* The two orders in which a plan is sorted, and the clashes that each brings to light. */
#pragma once

#include "assets_packer/import/plan_item.h"

/* Sorts by the path that `extract` would write. A sheet may repeat a frame exactly. */
bool plan_order_by_name(ImportPlan *plan, Error *error);

/* Among the first `count` items, which are in that order. NULL if there is none. */
PlanItem *plan_find(const ImportPlan *plan, size_t count, const Name *group, const Name *name);

/* Drops what is replaced, and sorts the rest for the catalogue. */
bool plan_order_by_asset(ImportPlan *plan, Error *error);

/* Whether the two are of one sprite, sound or data file. */
bool plan_same_asset(const PlanItem *item, const PlanItem *other);
