/* Runs the whole cabinet, build/bin/reefcade, and reads its report. */
#pragma once

#include <jansson.h>

#include "tests/support/process.h"

typedef struct Run {
    const char *data;               /* the data directory's scratch name; NULL for a new one */
    const char *script;             /* the script's text, or NULL */
    const char *const *words;       /* further arguments, from WORDS(), or NULL */
    const char *const *environment; /* as process_start() takes it */
    bool on_screen;                 /* leave --headless out */
} Run;

typedef struct Running {
    Process process;
    FilePath report;
} Running;

/* The seed is 1 unless `words` gives another. */
Running run_start(Run run);

/* Sends `signal_number` unless it is 0, and waits for the end, which must be a clean one with no
 * draw dropped. Returns the report, for json_decref(). */
json_t *run_finish(Running *running, int signal_number);

/* Starts and finishes. */
json_t *run_report(Run run);

/* For a run that is to fail: it must exit with `status`. */
const Outcome *run_expect(int status, Run run);

/* A field by a path such as "ticks", "sim.coins_in" or "seats.0.credits". Each fails the test if
 * there is no such field of its type. */
int64_t report_number(const json_t *report, const char *path, ...) PRINTF_LIKE(2);
const char *report_text(const json_t *report, const char *path);

/* Whether the list "faults" or "faults_seen" has the code. */
bool report_lists(const json_t *report, const char *list, const char *code);
