/* The widget of a key that names other things, such as a scene's cast or a wave's path. */
#pragma once

#include "tools/editors/studio/form_row.h"

void form_show_names(const FormRow *row);

/* The first picture of a species as the game last took it, or NULL. */
const Frame *species_picture(Studio *studio, const char *name);
