#include "app/rankings/venue_code.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/text.h"

/* As in a bank account's number, the whole leaves 1 when it is divided by 97. */
enum { MODULUS = 97, CHECK_DIGITS = 2 };

static unsigned remainder_of(const VenueCode *code)
{
    return (unsigned)(strtoull(code->digits, NULL, 10) % MODULUS);
}

VenueCode venue_code_new(void)
{
    VenueCode code = {"0000000000000000"};
    for (size_t i = 0; i < VENUE_CODE_DIGITS - CHECK_DIGITS; i++) {
        code.digits[i] = (char)('0' + randombytes_uniform(10));
    }
    const unsigned check = MODULUS + 1 - remainder_of(&code);
    code.digits[VENUE_CODE_DIGITS - 2] = (char)('0' + check / 10);
    code.digits[VENUE_CODE_DIGITS - 1] = (char)('0' + check % 10);
    return code;
}

bool venue_code_read(const char *text, VenueCode *code, Error *error)
{
    VenueCode read = {""};
    size_t count = 0;
    for (const char *cursor = text; *cursor;) {
        const uint32_t sign = text_next_sign(&cursor);
        if (sign >= '0' && sign <= '9' && count < VENUE_CODE_DIGITS) {
            read.digits[count++] = (char)sign;
        } else if (sign != ' ' && sign != '-') {
            count = 0;
            break;
        }
    }
    if (count != VENUE_CODE_DIGITS) {
        return error_set(error, "'%.60s' is not a venue's code, which has %d digits", text,
                         VENUE_CODE_DIGITS);
    }
    if (remainder_of(&read) != 1) {
        return error_set(error, "'%.60s' is not a venue's code: a digit is wrong", text);
    }
    *code = read;
    return true;
}

VenueCodeText venue_code_show(const VenueCode *code)
{
    VenueCodeText shown = {""};
    char *out = shown.text;
    for (size_t i = 0; code->digits[i]; i++) {
        if (i > 0 && i % VENUE_CODE_GROUP == 0) {
            *out++ = ' ';
        }
        *out++ = code->digits[i];
    }
    return shown;
}
