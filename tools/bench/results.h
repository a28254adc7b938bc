/* What a benchmark measured: cases, each with a row of times for each thing that it compares. */
#pragma once

#include <jansson.h>

#include "common/base/clock.h"
#include "tools/bench/verdicts.h"

#define BARE_COPY_ROW "one uncached copy"

/* A zeroed one is empty. */
typedef struct Samples {
    Micros *items;
    size_t count;
    size_t capacity;
} Samples;

void samples_add(Samples *samples, Micros time);
void samples_free(Samples *samples);

/* A percentile; 100 is the longest. It sorts the samples, of which there must be some. */
double samples_milliseconds_at(Samples *samples, size_t percent);

/* Adds a case to the array `cases`, which owns it. */
json_t *results_add_case(json_t *cases, const char *name, const char *about);

/* Adds a row. Its ratio is to the case's first. It sorts the samples, of which there
 * must be some. */
void results_add_row(json_t *to_case, const char *name, Samples *samples);

/* Sets the case's "passed" and "verdict". */
void results_add_verdict(json_t *to_case, Verdict verdict);

/* Whether no case has a verdict that failed. */
bool results_all_passed(const json_t *cases);

/* Prints a table for each case, in Markdown, and its "verdict" if it has one. */
void results_print(const json_t *cases);
