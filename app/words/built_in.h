/* The words that are built into the program: the cabinet's own, and those of every game. */
#pragma once

#include "common/i18n/words.h"

/* Up to a NULL. The build writes it. */
extern const WordDomain *const BUILT_IN_WORDS[];

/* All of them, in English at first. NULL if two entries have one key. */
Translations *words_load(Error *error);
