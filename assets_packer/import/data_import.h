/* A data file as a pack stores it: its text as UTF-8, and a level editor's map as a .path file. */
#pragma once

#include "assets_packer/import/plan_item.h"

/* Puts it into the empty `out`, and checks what the packer can. `notes` gets a line for each thing
 * that a drawing loses. An error names the file. */
bool data_import(Buffer *out, const PlanItem *item, Bytes content, const char *encoding,
                 Buffer *notes, Error *error);
