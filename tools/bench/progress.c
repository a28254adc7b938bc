#include "tools/bench/progress.h"

#include <stdio.h>
#include <unistd.h>

void benchmark_progress(size_t done, size_t total)
{
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
        if (done < total) {
            fprintf(stderr, "Timing: %zu of %zu", done + 1, total);
        }
    }
}
