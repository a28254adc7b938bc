/* The names of files and frames, and the numbers in them. Errors give only the cause. */
#pragma once

#include "assets_packer/format/record.h"

/* "walk (12).png" has the stem "walk (", two digits, and the sprite "walk". */
typedef struct Numbering {
    uint8_t stem_size;
    uint8_t digit_count; /* 0 if it has no number */
    uint8_t sprite_size; /* 0 if it is nothing but a number */
} Numbering;

/* Formats a name that a pack can hold, and that as a path stays within its folder. */
bool name_make(Name *name, Error *error, const char *format, ...) PRINTF_LIKE(3);

/* Whether the name ends in `extension`, such as ".png", in either case. */
bool name_has_extension(const char *name, const char *extension);

/* The size of the name's folder with its slash, and of all before its extension. */
int name_folder_size(const char *name);
int name_bare_size(const char *name);

/* Of a name with an extension. */
Numbering name_numbering(const char *name);

/* Whether all that stands before their numbers is the same, by text_is(). */
bool name_same_stem(const char *name, Numbering own, const char *other, Numbering others);

/* 0 if it has none. */
uint32_t name_number(const char *name, Numbering numbering);

/* By value, however many digits there are. No number comes before any. */
int name_compare_numbers(const char *name, Numbering own, const char *other, Numbering others);
