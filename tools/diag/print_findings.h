/* Findings as the commands print them: for people, or as JSON. */
#pragma once

#include <jansson.h>

#include "common/link/finding.h"
#include "io_board/protocol/messages.h"

/* The English sentence, for buffer_free(). */
Buffer english_sentence(const Finding *finding);

/* Four letters. */
const char *grade_label(Grade grade);

/* How much of `text` fits a line of `width`, broken between words if possible. */
int fit_line(const char *text, int width);

/* Any bytes as a JSON string. */
json_t *json_of_text(const char *text);

/* For a run that was cut short, which proves nothing. */
void add_interruption(Findings *findings);

/* For people: a line or more for each, and then the verdict. */
void write_findings(const Findings *findings, bool wraps, Buffer *out);

/* Prints, and returns the exit status. It takes `more` over: NULL, or further fields for JSON. */
int print_findings(const Findings *findings, bool json, json_t *more);

/* One line that is rewritten, on standard error if that is a terminal. NULL wipes it. */
void print_progress(const char *doing, uint64_t done, uint64_t total);

/* Names each switch that has gone down, on standard error. */
void print_presses(const IoControls *before, const IoControls *after);
