/* Apple's property lists, in which Cocos keeps its sheets and effects. */
#pragma once

#include <jansson.h>

#include "common/base/buffer.h"

bool property_list_is_binary(Bytes content);

/* For json_decref(). Dates and raw data become null. A list in XML is UTF-8, or has a byte-order
 * mark. `name` is the file's, for errors. */
json_t *property_list_read(const char *name, Bytes content, Error *error);
