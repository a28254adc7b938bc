/* Where a pack keeps the words, fonts and colours that the games share. */
#pragma once

#define CABINET_GROUP "cabinet"
#define THEME_LOOKS_FILE "data/looks.ini"
#define THEME_WORDS_FILE "data/words.ini"
