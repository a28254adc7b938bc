/* How far a long benchmark has come. */
#pragma once

#include <stddef.h>

/* Shows it, if standard error is a terminal. The last step clears it. */
void benchmark_progress(size_t done, size_t total);
