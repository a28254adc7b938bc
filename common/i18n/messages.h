/* Translates a message that was composed in English, such as a fault's detail. Those come from
 * libraries that know no language, and stand in the books as they were written. */
#pragma once

#include "common/i18n/words.h"

/* Each entry whose key starts with `prefix` is a pattern for the message, or for one of the parts
 * that its colons and semicolons divide it into. What a pattern's {1} and {2} stand for is
 * translated likewise. Whatever has no pattern, such as a path, stays as it is. */
Phrase words_translate_message(const Translations *words, const char *prefix, const char *message);
