/* INI text: `[section]`, `key = value`, and comments after ';' or '#'. A '#' starts a comment only
 * at the start of a line or between spaces, so `colour = #ff8800` is a value. A value may stand in
 * double quotes, and then holds no comment. */
#pragma once

#include "common/base/buffer.h"

enum { INI_LINE_LIMIT = 1000 };

/* The strings last until the handler returns. Compare names with text_is(). */
typedef struct IniEntry {
    const char *section; /* "" before the first heading */
    const char *key;     /* NULL when this entry is the heading itself */
    char *value;         /* as typed; the handler may cut it into words, or fold it */
    unsigned line;
} IniEntry;

/* Returns false to stop, with only the cause in `error`: the reader adds file, line and key. */
typedef bool (*IniHandler)(void *context, const IniEntry *entry, Error *error);

/* Calls `handler` for each heading and each key of `content`, which is UTF-8 or has a byte-order
 * mark. A key that stands twice under one heading is an error. `name` is the file's. */
bool ini_read(const char *name, Bytes content, IniHandler handler, void *context, Error *error);

/* Ends the trimmed `line` where its comment begins. */
void ini_cut_comment(char *line);

/* Adds `value`, in quotes if it would not read back without. */
void ini_write_value(Buffer *out, const char *value);
