/* The card of a picture or a font, which a click chooses and a file fills. */
#pragma once

#include "tools/editors/studio/studio.h"

typedef struct FileCard {
    const char *title;
    const char *help;
    const char *state; /* such as the file's name */
    bool is_amiss;     /* that is a warning */
    bool is_chosen;
    bool is_own;
} FileCard;

typedef enum CardDeed { CARD_LEFT_ALONE, CARD_CHOSEN, CARD_WANTS_FILE, CARD_TAKEN_BACK } CardDeed;

/* Cuts it from the top of `*column`. `sample` gets the place for the caller to draw the thing. */
CardDeed file_card_show(Studio *studio, Rect *column, const FileCard *card, Rect *sample);
