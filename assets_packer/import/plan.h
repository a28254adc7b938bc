/* What a source's files will become: each frame, sound and data file, named and put in order. */
#pragma once

#include "assets_packer/import/plan_order.h"

/* Reads the sheets, and counts the frames of pictures. Two things of one name are an error.
 * `source` must outlast the plan. Whatever happens, call plan_free(). */
bool plan_make(ImportPlan *plan, const SourceTree *source, Error *error);
void plan_free(ImportPlan *plan);
