/* A game's complaint about a finished group, put in terms of the project's own files. */
#pragma once

#include "assets_packer/project/layers.h"

/* `error` begins with the name of some data within the group, and its line. Afterwards it begins
 * with the project's file and line, or with `folder` where no file is known to be at fault. What it
 * says of the base has that file's section and key. */
void layers_trace(const GroupLayers *layers, const char *folder, Error *error);
