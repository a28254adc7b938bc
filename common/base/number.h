/* Numbers as people type them, whatever the locale and in either width. An error quotes the word
 * and says what is allowed; the caller adds the file and line. */
#pragma once

#include <stdint.h>

#include "common/base/error.h"

/* A decimal number from `low` to `high`. A comma is named, never guessed at: "1,500" has two
 * readings. */
bool number_read(const char *word, double low, double high, double *out, Error *error);
bool number_read_float(const char *word, float low, float high, float *out, Error *error);

/* A whole number from `low` to `high`. */
bool number_read_u32(const char *word, uint32_t low, uint32_t high, uint32_t *out, Error *error);
bool number_read_u64(const char *word, uint64_t low, uint64_t high, uint64_t *out, Error *error);

/* "#rrggbb", as 0xRRGGBB. */
bool number_read_colour(const char *word, uint32_t *out, Error *error);

/* yes/no, on/off, true/false or 1/0. */
bool number_read_switch(const char *word, bool *out, Error *error);

typedef struct NumberText {
    char text[48];
} NumberText;

/* The fewest decimals that read back as `value`: "20", "0.35". Only a value below 0.0001 that needs
 * more than nine has an exponent. */
NumberText number_text(float value);
