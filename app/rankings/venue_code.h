/* The sixteen digits that paired cabinets share. Fourteen are random, and the last two catch a
 * slip of the operator's hand. */
#pragma once

#include "common/base/error.h"

enum { VENUE_CODE_DIGITS = 16, VENUE_CODE_GROUP = 4 };

/* Empty in a cabinet that is not paired. */
typedef struct VenueCode {
    char digits[VENUE_CODE_DIGITS + 1];
} VenueCode;

typedef struct VenueCodeText {
    char text[2 * VENUE_CODE_DIGITS];
} VenueCodeText;

VenueCode venue_code_new(void);

/* As a person types it, with any spaces and dashes. */
bool venue_code_read(const char *text, VenueCode *code, Error *error);

/* In groups of four. */
VenueCodeText venue_code_show(const VenueCode *code);
