/* Whether the group "cabinet" is right, for the packer and for loose files. */
#pragma once

#include "app/assets/check.h"
#include "app/theme/group.h"

/* A DataCheck. Either of the group's files may be missing. Any thread may call it. */
bool theme_check(const Assets *assets, GroupOpener open, void *context, Error *error);
