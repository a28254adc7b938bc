/* What each file of a source that is no sheet becomes. */
#pragma once

#include "assets_packer/import/plan_item.h"

bool plan_is_picture(const SourceFile *file);

/* Adds its frames, or its one item. A file that cannot be read gets a note instead. */
bool plan_add_file(ImportPlan *plan, const SourceFile *file, Unread unread, Error *error);
