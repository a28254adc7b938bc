#include "app/words/built_in.h"

Translations *words_load(Error *error)
{
    return words_new(BUILT_IN_WORDS, error);
}
