/* A new project, copied from the one that ships. */
#pragma once

#include "common/base/error.h"

#define EXAMPLE_PROJECT "examples/koi-pond"

/* Makes the folder if it is missing. It refuses one that holds anything but hidden files, and after
 * a failure leaves nothing of its own behind. */
bool starter_make(const char *folder, Error *error);

/* The same with another project that ships, such as EXAMPLE_PROJECT. */
bool starter_copy(const char *shipped, const char *folder, Error *error);
