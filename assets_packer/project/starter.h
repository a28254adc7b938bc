/* A new project, copied from the one that ships. */
#pragma once

#include "common/base/error.h"

/* Makes the folder if it is missing. It refuses one that holds anything but hidden files, and after
 * a failure leaves nothing of its own behind. */
bool starter_make(const char *folder, Error *error);

/* The same with another project that ships, such as "examples/koi-pond". */
bool starter_copy(const char *shipped, const char *folder, Error *error);
