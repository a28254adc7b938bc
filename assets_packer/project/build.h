/* Making a whole pack of a project and its base. */
#pragma once

#include "assets_packer/import/build_options.h"
#include "assets_packer/project/project.h"

/* As pack_build(), with the source laid over the base that `project` names. The options' label wins
 * over the project's. It never writes over the base. */
bool project_build(const Project *project, const BuildOptions *options, Error *error);
