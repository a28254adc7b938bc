/* Settings as an INI file, to set up many cabinets alike. docs/settings.md has the format. */
#pragma once

#include "app/settings/settings.h"

/* Every setting but those that are one cabinet's own. */
void settings_ini_write(Buffer *out, const Settings *settings);

/* Changes the settings that the file names: all of them, or none. `name` is the file's. */
bool settings_ini_read(Settings *settings, const char *name, Bytes content, Error *error);
