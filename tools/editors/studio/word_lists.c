#include "tools/editors/studio/word_lists.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "app/theme/player_words.h"
#include "common/base/text.h"
#include "tools/editors/studio/data_edit.h"

static bool has_prefix(const char *key, const char *prefix)
{
    const size_t size = strlen(prefix);
    return strncmp(key, prefix, size) == 0 && key[size] == '.';
}

Fault word_fault(const char *key)
{
    Fault fault = has_prefix(key, "fault") ? 0 : FAULT_COUNT;
    while (fault < FAULT_COUNT && !has_prefix(key + strlen("fault."), FAULTS[fault].code)) {
        fault++;
    }
    return fault;
}

static bool belongs(const WordList *list, const Translation *entry)
{
    const Fault fault = word_fault(entry->key);
    const bool is_the_operators = fault < FAULT_COUNT && (FAULTS[fault].reach == FAULT_IN_MENU ||
                                                          FAULTS[fault].reach == FAULT_RECORD);
    /* The game itself says which creatures and levels there are now. */
    if (!player_words_include(entry) || player_words_is_named(entry->key) || is_the_operators) {
        return false;
    }
    return list->prefix ? has_prefix(entry->key, list->prefix)
                        : strcmp(entry->folder, "app/games/shared/words") == 0;
}

typedef struct ListFiller {
    WordList *list;
    const Translations *built_in;
} ListFiller;

static void add_word(void *context, const char *key, const char *english)
{
    const ListFiller *filler = context;
    WordList *list = filler->list;
    list->words = memory_reserve(list->words, &list->capacity, list->count + 1, sizeof(ListedWord));
    ListedWord *word = &list->words[list->count++];
    *word = (ListedWord){memory_copy_string(key), {memory_copy_string(english)}, true};
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        const Translation *entry = words_find(filler->built_in, language, key);
        word->built_in[language] = entry ? memory_copy_string(entry->text) : NULL;
    }
}

/* Only a game knows what its data names, so one is made to ask. */
static void add_named_words(ListFiller *filler)
{
    const WordList *list = filler->list;
    if (!list->group || !list->game->list_named_words) {
        return;
    }
    void *game = list->game->create(&(GameSetup){list->group, .seat_count = 1}, NULL);
    if (game) {
        list->game->list_named_words(game, add_word, filler);
        list->game->destroy(game);
    }
}

static bool is_title(const WordList *list, const char *key)
{
    return list->prefix && strcmp(key + strlen(list->prefix), list->game ? ".title" : ".name") == 0;
}

bool word_list_follow(WordList *list, LivePack *pack)
{
    const Assets *group = list->game ? live_pack_group(pack, list->game->name) : NULL;
    if (list->count > 0 && group == list->group) {
        return false;
    }
    word_list_free(list);
    /* Sharing changes only the count of owners. */
    list->group = group ? assets_share((Assets *)group) : NULL;
    ListFiller filler = {list, pack->words};
    /* The Chinese has every entry, even those whose English is in a table. The title goes first. */
    const Translation *entries = pack->words->entries[LANGUAGE_CHINESE];
    for (int titles = 1; titles >= 0; titles--) {
        for (size_t i = 0; i < pack->words->counts[LANGUAGE_CHINESE]; i++) {
            if (belongs(list, &entries[i]) && is_title(list, entries[i].key) == titles) {
                add_word(&filler, entries[i].key, entries[i].english);
            }
        }
    }
    add_named_words(&filler);
    return true;
}

void word_list_free(WordList *list)
{
    for (ListedWord *word = list->words; word < list->words + list->count; word++) {
        free(word->key);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            free(word->built_in[language]);
        }
    }
    free(list->words);
    assets_free(list->group);
    list->words = NULL;
    list->group = NULL;
    list->count = list->capacity = 0;
}

static bool holds(const char *text, const char *folded_search)
{
    char *folded = text ? text_name_key(text) : NULL;
    const bool is_held = folded && folded_search && strstr(folded, folded_search);
    free(folded);
    return is_held;
}

void word_list_search(WordList *list, DataFiles *data, const char *search, bool only_own)
{
    char *folded = text_name_key(search);
    for (ListedWord *word = list->words; word < list->words + list->count; word++) {
        bool is_own = false;
        bool matches = !*search || holds(word->key, folded);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            is_own = is_own || (only_own && word_own(data, word, language));
            matches = matches || holds(word->built_in[language], folded) ||
                      holds(word_text(data, word, language), folded);
        }
        word->is_found = matches && is_own == only_own;
    }
    free(folded);
}

Item word_section(Language language)
{
    return (Item){CABINET_GROUP, THEME_WORDS_FILE, LANGUAGE_HEADINGS[language], .number = 0};
}

const IniKey *word_own(DataFiles *data, const ListedWord *word, Language language)
{
    const Item section = word_section(language);
    const IniKey *key = ini_section_key(item_section(data, &section), word->key);
    return key && key->line > 0 ? key : NULL;
}

/* The project's, or else the base's, or else the built-in one, in that very language; or NULL. */
static const char *text_in(DataFiles *data, const ListedWord *word, Language language)
{
    const Item section = word_section(language);
    const IniKey *key = ini_section_key(item_section(data, &section), word->key);
    return key ? key->value : word->built_in[language];
}

const char *word_text(DataFiles *data, const ListedWord *word, Language language)
{
    const char *text = text_in(data, word, language);
    return text ? text : text_in(data, word, LANGUAGE_ENGLISH);
}

const char *word_usual(DataFiles *data, const ListedWord *word, Language language)
{
    const Item section = word_section(language);
    const char *base = item_base_value(data, &section, word->key);
    const char *text = base ? base : word->built_in[language];
    return text ? text : text_in(data, word, LANGUAGE_ENGLISH);
}

bool word_set(DataFiles *data, const ListedWord *word, Language language, const char *text,
              Error *error)
{
    const Item section = word_section(language);
    if (!*text || strcmp(text, word_usual(data, word, language)) == 0) {
        const char *base = item_base_value(data, &section, word->key);
        text = base ? base : "";
    }
    return item_set(data, &section, word->key, text, error);
}
