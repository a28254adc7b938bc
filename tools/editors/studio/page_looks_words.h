/* The table of words, with a field for each language, and a closer look at the chosen word. */
#pragma once

#include "tools/editors/studio/page_looks_fonts.h"
#include "tools/editors/studio/page_looks_stage.h"
#include "tools/editors/studio/word_lists.h"

typedef struct LooksWords {
    LooksStage *stage;
    const LooksFonts *fonts;
    WordList *lists; /* each game's, and then those that all games have */
    size_t list_count;
    bool only_own;
    Phrase searched; /* what the lists were last searched for */
    Phrase chosen;   /* its key */
    UiId typed_in;   /* the field that last had the keyboard */
    UiScroll scroll;
} LooksWords;

/* Both must outlast it. */
void looks_words_init(LooksWords *words, LooksStage *stage, const LooksFonts *fonts);
void looks_words_free(LooksWords *words);

/* The stage's game and what all games share; or, for a search, what it finds in every game. */
void looks_words_show(Studio *studio, LooksWords *words, Rect area, const char *search);

/* Cuts the row of the game's title alone from the top of `*column`. */
void looks_words_show_title(Studio *studio, LooksWords *words, Rect *column);

/* The chosen word in the game's fonts, and what is to be said of it. */
void looks_words_show_chosen(Studio *studio, LooksWords *words, Rect area);
