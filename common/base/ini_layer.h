/* One INI file laid over another, of which it changes only the keys that it names.
 *
 * Headings match by kind and name. Those with no name match in their order, or by a number:
 * [cannon 3] is the base's third [cannon]. A section that the base lacks goes after the last of its
 * kind. A key with no value drops the base's. */
#pragma once

#include "common/base/ini_outline.h"

#define INI_REMOVE_KEY "remove" /* "yes" drops the base's section */
#define INI_BEFORE_KEY "before" /* names the section of the same kind that this one goes before */

/* Fills the zeroed `layered`, which is to be freed after a failure too. An error names the file
 * that is to blame, and its line. */
bool ini_layer(IniOutline *layered, const char *base_name, Bytes base, const char *own_name,
               Bytes own, Error *error);
