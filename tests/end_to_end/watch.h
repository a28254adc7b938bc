/* Follows a cabinet on the real clock through its books, so that no test has to guess a delay. */
#pragma once

#include <stdint.h>

/* A figure of `reefcade-books summary --json`, by a path as in run.h. `data` is the data
 * directory's scratch name. */
int64_t watch_figure(const char *data, const char *path);

/* Calls `prod`, unless it is NULL, until the figure has reached `least`. Fails the test if it has
 * not after a minute. */
void watch_until(const char *data, const char *path, int64_t least, void (*prod)(void));
