/* What the benchmark of scale tries: things that grow, and the work that is done on each. */
#pragma once

#include "common/base/file.h"

enum { SUBJECT_WORK_LIMIT = 4 };

typedef struct Work {
    const char *name;
    const char *about;
    bool (*run)(const char *folder, Error *error);
} Work;

typedef struct Subject {
    const char *unit; /* of its size */
    unsigned usual_size;

    /* Fills the empty folder with one of that size. */
    bool (*make)(const char *folder, unsigned size, Error *error);

    /* Done in this order, up to one with no name. */
    Work works[SUBJECT_WORK_LIMIT];
} Subject;

extern const Subject SCALE_BOOKS;
extern const Subject SCALE_PACK;
extern const Subject SCALE_PATHS;
