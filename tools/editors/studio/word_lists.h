/* Every word that a player meets, in lists, and what a project makes of each. No window takes part.
 */
#pragma once

#include "app/faults/fault.h"
#include "tools/editors/studio/data_files.h"
#include "tools/editors/studio/live_pack.h"

typedef struct ListedWord {
    char *key;
    char *built_in[LANGUAGE_COUNT]; /* NULL where there is no translation */
    bool is_found;                  /* by the last search */
} ListedWord;

/* Zeroed, and given the first two, it is empty. */
typedef struct WordList {
    const GameType *game; /* or NULL */
    const char *prefix;   /* of its keys, such as "fault"; NULL for those that the games share */
    ListedWord *words;
    size_t count;
    size_t capacity;
    Assets *group; /* the game's, whose creatures and levels it has */
} WordList;

/* Fills it, unless it is up to date. True if its words are new. */
bool word_list_follow(WordList *list, LivePack *pack);
void word_list_free(WordList *list);

/* Finds the words whose key or text holds `search`, in any letter case and in either language. */
void word_list_search(WordList *list, DataFiles *data, const char *search, bool only_own);

/* The fault that a word is of, or FAULT_COUNT. */
Fault word_fault(const char *key);

/* The section of the project's words.ini for that language. */
Item word_section(Language language);

/* The project's own line for it, or NULL. */
const IniKey *word_own(DataFiles *data, const ListedWord *word, Language language);

/* What players read, and what they would read without the project's own line. */
const char *word_text(DataFiles *data, const ListedWord *word, Language language);
const char *word_usual(DataFiles *data, const ListedWord *word, Language language);

/* The usual text, or an empty one, takes the project's own line away. */
bool word_set(DataFiles *data, const ListedWord *word, Language language, const char *text,
              Error *error);
