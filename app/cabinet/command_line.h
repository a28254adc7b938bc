/* The command line of reefcade. */
#pragma once

#include "app/cabinet/options.h"

/* Reads the configuration file that it names, and lays the flags over that. It exits on wrong
 * usage, and is false if a file is bad. */
bool command_line_read(Options *options, int argc, char **argv, Error *error);
