#include "common/base/number.h"

#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

static bool read_decimal(const char *word, double low, double high, double *out, Error *error)
{
    /* "1,500" is one and a half to some and fifteen hundred to others. */
    if (strchr(word, ',') && word[strspn(word, "0123456789+-.,")] == '\0') {
        return error_set(error,
                         "'%.60s' has a comma; write a decimal point, no thousands mark, and "
                         "spaces between numbers",
                         word);
    }
    /* A library may have set a locale whose decimal mark is a comma. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    char *end = NULL;
    double value = strtod_l(word, &end, plain);
    freelocale(plain);
    /* strtod also takes "nan", "inf" and hexadecimal. */
    if (end == word || *end != '\0' || word[strspn(word, "0123456789+-.eE")] != '\0') {
        return error_set(error, "'%.60s' is not a number", word);
    }
    if (value < low || value > high) {
        return error_set(error, "%.60s is out of range; allowed: %.7g to %.7g", word, low, high);
    }
    *out = value;
    return true;
}

bool number_read(const char *word, double low, double high, double *out, Error *error)
{
    char *folded = text_fold(memory_copy_string(word));
    const bool ok = read_decimal(folded, low, high, out, error);
    free(folded);
    return ok;
}

bool number_read_float(const char *word, float low, float high, float *out, Error *error)
{
    /* Widened by less than half a float's last digit, so that a limit typed exactly is inside. */
    const double slack = 6e-8;
    double value = 0;
    if (!number_read(word, low * (low < 0 ? 1 + slack : 1 - slack),
                     high * (high < 0 ? 1 - slack : 1 + slack), &value, error)) {
        return false;
    }
    *out = (float)fmin(fmax(value, low), high);
    return true;
}

bool number_read_u64(const char *word, uint64_t low, uint64_t high, uint64_t *out, Error *error)
{
    char *folded = text_fold(memory_copy_string(word));
    const char *digits = folded + (*folded == '+');
    errno = 0;
    char *end = NULL;
    const uint64_t value = strtoull(digits, &end, 10);
    /* strtoull also takes spaces and a minus sign before the digits. */
    const bool is_whole = *digits >= '0' && *digits <= '9' && *end == '\0' && errno == 0;
    free(folded);
    if (!is_whole || value < low || value > high) {
        return error_set(error, "'%.60s' is not a whole number from %" PRIu64 " to %" PRIu64, word,
                         low, high);
    }
    *out = value;
    return true;
}

bool number_read_u32(const char *word, uint32_t low, uint32_t high, uint32_t *out, Error *error)
{
    uint64_t value = 0;
    if (!number_read_u64(word, low, high, &value, error)) {
        return false;
    }
    *out = (uint32_t)value;
    return true;
}

bool number_read_colour(const char *word, uint32_t *out, Error *error)
{
    char *folded = text_fold(memory_copy_string(word));
    const bool ok = folded[0] == '#' && strlen(folded) == 7 &&
                    strspn(folded + 1, "0123456789abcdefABCDEF") == 6;
    if (ok) {
        *out = (uint32_t)strtoul(folded + 1, NULL, 16);
    }
    free(folded);
    return ok || error_set(error, "'%.60s' is not a colour such as #ffcc00", word);
}

bool number_read_switch(const char *word, bool *out, Error *error)
{
    static const char *const names[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    size_t index = 0;
    if (!text_choose(word, names, COUNT_OF(names), &index, NULL)) {
        return error_set(error, "'%.60s' is neither yes nor no", word);
    }
    /* The names come in pairs of no and yes. */
    *out = index % 2 == 1;
    return true;
}

NumberText number_text(float value)
{
    /* No program here calls setlocale(), so the point is a point. */
    NumberText number;
    for (int decimals = 0; decimals <= 9; decimals++) {
        /* Adding zero turns a negative zero into a plain one. */
        snprintf(number.text, sizeof number.text, "%.*f", decimals, value + 0.0F);
        if (strtof(number.text, NULL) == value) {
            return number;
        }
    }
    snprintf(number.text, sizeof number.text, "%.9g", value);
    return number;
}
