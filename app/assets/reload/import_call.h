/* Running the helper that reads artists' files. The cabinet holds none of those readers, and so a
 * file that brings one down costs only that look at the folder. */
#pragma once

#include "common/base/buffer.h"

/* Waits for it, and puts what it wrote into the empty `answer`. */
bool import_call(Bytes request, Buffer *answer, Error *error);
