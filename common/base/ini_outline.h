/* An INI file as a whole: its sections and their keys, in order, each with its line. */
#pragma once

#include "common/base/buffer.h"

enum { INI_SECTION_LIMIT = 1024 };

/* In a file that is laid over a base (ini_layer.h), `line` is in the upper file and `base_line` in
 * the base, and each is 0 where that file has nothing to say. */
typedef struct IniKey {
    char *name;
    char *value;
    unsigned line;
    unsigned base_line;
} IniKey;

/* [KIND] or [KIND NAME]. */
typedef struct IniSection {
    char *kind;
    char *name;      /* "" if it has none */
    unsigned number; /* of one with no name: its place among those of its kind, from 1 */
    unsigned line;
    unsigned base_line;
    IniKey *keys;
    size_t key_count;
    size_t key_capacity;
} IniSection;

/* The first section is what stands before the first heading. Its kind is "". */
typedef struct IniOutline {
    IniSection *sections;
    size_t count;
    size_t capacity;
} IniOutline;

/* Fills the zeroed `outline`, which is to be freed after a failure too. `name` is the file's. */
bool ini_outline_read(IniOutline *outline, const char *name, Bytes content, Error *error);
void ini_outline_free(IniOutline *outline);

/* Names are compared by text_is(). Each gives NULL if there is none, and takes NULL too. */
IniSection *ini_outline_find(const IniOutline *outline, const char *kind, const char *name);
IniKey *ini_section_key(const IniSection *section, const char *name);

/* Adds it as text, with one line for each heading and each key, and no other. */
void ini_outline_write(const IniOutline *outline, Buffer *out);

typedef struct IniPlace {
    const IniSection *section; /* NULL beyond the end */
    const IniKey *key;         /* NULL on a heading */
} IniPlace;

/* What ini_outline_write() put on that line, counted from 1. */
IniPlace ini_outline_written_at(const IniOutline *outline, unsigned line);

/* For whoever builds an outline. What is returned lasts until the next change. */
IniSection *ini_outline_insert(IniOutline *outline, size_t index, const char *kind,
                               const char *name);
void ini_outline_remove(IniOutline *outline, IniSection *section);
IniKey *ini_section_put(IniSection *section, const char *name, const char *value);
void ini_section_remove(IniSection *section, IniKey *key);
