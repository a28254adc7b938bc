/* The names that people give their paths, as each drawing program stores them. */
#pragma once

#include "common/formats/xml_tree.h"
#include "paths/lib/path.h"

/* Empty if it has none. With `is_raw`, an id is taken as it stands. */
PathName svg_given_name(const XmlElement *element, bool is_raw);
