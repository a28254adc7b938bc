/* Errors caused by bad data or a failing system, carried as a sentence for a person to read.
 *
 * A function that can fail takes an `Error *` last, and returns false or NULL after filling it.
 * The sentence names the file, the place and the cause: "reef.path:12: 'x' is not a number". */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct Error {
    char text[768];
} Error;

/* Replaces the text. One that does not fit loses its middle. `error` may be NULL. */
void error_write(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts the formatted words and ": " before the text. `error` may be NULL. */
void error_prepend(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void)
{
    return false;
}

/* The same two as expressions that are false, for `return error_set(error, ...);`. They are macros
 * so that the compiler and the analyser can see the result. */
#define error_set(...) (error_write(__VA_ARGS__), error_false())
#define error_wrap(...) (error_prepend(__VA_ARGS__), error_false())
