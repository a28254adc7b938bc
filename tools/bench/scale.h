/* What the benchmark of scale tries: things that grow, and the work that is done on each. */
#pragma once

#include "common/base/file.h"

enum { SCALE_OPERATION_LIMIT = 4 };

typedef struct ScaleOperation {
    const char *name;
    const char *about;
    bool (*run)(const char *folder, Error *error);
} ScaleOperation;

typedef struct ScaleData {
    const char *unit; /* of its size */
    unsigned usual_size;

    /* Fills the empty folder with one of that size. */
    bool (*make)(const char *folder, unsigned size, Error *error);

    /* Done in this order, up to one with no name. */
    ScaleOperation operations[SCALE_OPERATION_LIMIT];
} ScaleData;

extern const ScaleData SCALE_BOOKS;
extern const ScaleData SCALE_PACK;
extern const ScaleData SCALE_PATHS;
extern const ScaleData SCALE_SHEETS;
