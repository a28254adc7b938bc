/* The [device NAME] sections of the configuration file. */
#pragma once

#include "app/cabinet/options.h"
#include "common/base/ini.h"

/* For each heading of such a section, with its `name`, and for each key. The error gives only the
 * cause. */
bool config_read_device(Options *options, const char *name, const IniEntry *entry, Error *error);

/* Once the file and the flags are read: whether each device is whole, and they suit each other. */
bool config_check_devices(const Options *options, Error *error);
