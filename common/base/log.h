/* Messages to standard error, one line each, after the program's name or, for the journal, after
 * their priority. For programs: libraries return errors and never print. */
#pragma once

#include "common/base/error.h"

enum { LOG_BURST_LINES = 200, LOG_LINES_A_SECOND = 1 };

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);

/* From here on a thread writes the lines, so that no caller waits for standard error. Those beyond
 * the rate above, or that find no room, are left out, and a later line says how many. Call it
 * once. */
void log_start_thread(void);

/* Before the program ends: gives the thread up to a second to write what is left. */
void log_drain(void);

/* A warning for each line of the text. */
void log_warnings(const char *lines);
