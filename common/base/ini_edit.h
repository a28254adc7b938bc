/* Changes to the text of an INI file. Every other line stays as it is, and so do comments and line
 * ends. The text is UTF-8, and `section` comes from an outline of it: read that again after a
 * change. */
#pragma once

#include "common/base/ini_outline.h"

/* A new key goes after the section's last. */
void ini_edit_set(Buffer *text, const IniSection *section, const char *key, const char *value);

/* A comment on a line that goes is left in its place. */
void ini_edit_unset(Buffer *text, const IniSection *section, const char *key);
void ini_edit_remove(Buffer *text, const IniSection *section);

/* `heading` is what stands between the brackets. A new section goes before `next`, and its
 * comments; or at the end, if that is NULL. It returns the heading's line. */
unsigned ini_edit_add(Buffer *text, const char *heading, const IniSection *next);
void ini_edit_rename(Buffer *text, const IniSection *section, const char *heading);

/* Moves it, with the comments above it, to where ini_edit_add() would put a new one. */
void ini_edit_move(Buffer *text, const IniSection *section, const IniSection *next);
