/* Paths from level editors, which the tools read and the cabinet does not. */
#pragma once

#include "paths/lib/read.h"

/* Whether it is a map of Tiled's, or a scene or a resource of Godot's. */
bool path_is_of_level_editor(Bytes content);

/* As path_set_read_with(), but it reads those too. */
bool path_set_import(PathSet *set, const char *name, Bytes content, const PathReadOptions *options,
                     Error *error);
