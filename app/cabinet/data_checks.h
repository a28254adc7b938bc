/* All that a cabinet asks of the data in a pack, for the packer and for a project's loose files. */
#pragma once

#include "app/assets/group_checks.h"

GroupChecks data_checks(void);
