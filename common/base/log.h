/* Messages to standard error, one line each, after the program's name. For programs: libraries
 * return errors and never print. */
#pragma once

#include "common/base/error.h"

void log_info(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);
void log_error(const char *format, ...) PRINTF_LIKE(1);
