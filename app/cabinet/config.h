/* The configuration file: the installation's ports, screen and renderer. docs/cabinet.md lists its
 * keys. */
#pragma once

#include "app/cabinet/options.h"

/* Sets in `options` what the file gives. */
bool config_load(Options *options, const char *path, Error *error);

/* Values that the command line takes too. */
bool config_read_board(const char *value, FilePath *board, Error *error);
bool config_read_io_board(const char *value, FilePath *board, Error *error);
bool config_read_renderer(const char *value, RendererKind *renderer, Error *error);

/* Those of the data directory, after the configuration's. */
bool config_load_added_devices(Options *options, Error *error);
