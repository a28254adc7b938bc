/* Changes of one file each, such as an artist makes to the example project. */
#pragma once

#include "common/base/error.h"

enum { CHANGE_KINDS = 3 };

typedef struct ExampleChange {
    const char *name;
    /* Each round saves something that no other does. */
    bool (*make)(const char *folder, unsigned round, Error *error);
} ExampleChange;

extern const ExampleChange EXAMPLE_CHANGES[CHANGE_KINDS];
