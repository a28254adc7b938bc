/* Compares this build with another, by running the benchmarks of both in turn. */
#pragma once

#include <jansson.h>

#include "common/base/error.h"

typedef struct Comparison {
    const char *other_bin; /* the other build's folder of programs */
    unsigned rounds;       /* in each, both builds run the benchmark once */
    bool quick;
} Comparison;

/* Adds to `cases` each case of the benchmark that has rows, with the best median of each build for
 * each row, and a verdict. It is an error if the other build lacks all of them. */
bool compare_run(const Comparison *comparison, const char *benchmark, json_t *cases, Error *error);

/* Prints a table for each such case, in Markdown, and its verdict. */
void compare_print(const json_t *cases);
