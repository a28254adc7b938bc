/* The benchmarks. A new one is a function of this kind, and a row in main.c's list. */
#pragma once

#include "common/base/error.h"
#include "tools/bench/progress.h"
#include "tools/bench/results.h"

/* Adds its cases to `cases`. When `quick`, it does each thing once: enough to show that it runs. */
typedef bool BenchmarkRun(json_t *cases, bool quick, Error *error);

BenchmarkRun boot_run;
BenchmarkRun cabinet_run;
BenchmarkRun frames_run;
BenchmarkRun games_run;
BenchmarkRun link_run;
BenchmarkRun panels_run;
BenchmarkRun rebuild_run;
BenchmarkRun scale_run;
BenchmarkRun scenes_run;
BenchmarkRun shows_run;
BenchmarkRun steady_run;
BenchmarkRun studio_run;
BenchmarkRun ticks_run;
