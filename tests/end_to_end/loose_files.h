/* Files for the tests of --content. */
#pragma once

#include "tests/support/test.h"

/* The text of a path straight across the stage. */
#define LANE(y) "path lane\nseats 1 2 3\nseconds 9\nweight 900\nnode -300 " y "\nnode 2200 " y "\n"

/* A red picture of the stage's height, under that scratch name. */
void save_seabed(const char *name, int32_t width);
