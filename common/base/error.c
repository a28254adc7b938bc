#include "common/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The place comes first and the cause last, so a text that is too long loses its middle. */
static void keep_both_ends(Error *error, const char *whole)
{
    enum { TAIL_SIZE = 256, FOLLOWER_MASK = 0xC0, FOLLOWER = 0x80 /* of UTF-8 */ };
    static const char gap[] = "...";
    /* Both cuts move to the start of a character, so that the text stays UTF-8. */
    size_t head = sizeof error->text - TAIL_SIZE - sizeof gap;
    while (head > 0 && (whole[head] & FOLLOWER_MASK) == FOLLOWER) {
        head--;
    }
    const char *tail = whole + strlen(whole) - TAIL_SIZE;
    while ((*tail & FOLLOWER_MASK) == FOLLOWER) {
        tail++;
    }
    snprintf(error->text + head, sizeof error->text - head, "%s%s", gap, tail);
}

__attribute__((format(printf, 2, 0))) static void write_list(Error *error, const char *format,
                                                             va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *whole = NULL;
    if (vsnprintf(error->text, sizeof error->text, format, arguments) >= (int)sizeof error->text &&
        vasprintf(&whole, format, again) >= 0) {
        keep_both_ends(error, whole);
        free(whole);
    }
    va_end(again);
}

void error_write(Error *error, const char *format, ...)
{
    if (!error) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    write_list(error, format, arguments);
    va_end(arguments);
}

void error_prepend(Error *error, const char *format, ...)
{
    if (!error) {
        return;
    }
    Error cause = *error;
    Error place;
    va_list arguments;
    va_start(arguments, format);
    write_list(&place, format, arguments);
    va_end(arguments);
    error_write(error, "%s: %s", place.text, cause.text);
}
