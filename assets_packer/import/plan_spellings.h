/* Names that differ only in their spelling are one name, by the rule of text_is(). */
#pragma once

#include "assets_packer/import/plan_item.h"

/* Two groups, frames or files with one name are an error that gives both. */
bool plan_check_spellings(const ImportPlan *plan, Error *error);

/* Gives all the items of an asset one spelling of its name, as when only some of its frames were
 * saved on a Mac. */
void plan_unify_spellings(ImportPlan *plan);
