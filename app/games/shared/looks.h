/* What all the games and the cabinet's own screens share of their looks. A pack sets it in the
 * group "cabinet"; see docs/looks.md. */
#pragma once

#include "app/audio/cue.h"
#include "app/games/shared/strikes.h"
#include "common/base/panel.h"
#include "common/gfx/colour.h"
#include "common/gfx/sprite.h"

/* For a struct that has a member for each line of a file of colours, such as colours.def. */
#define COLOUR_MEMBER(name, hex, meaning) Colour name;

/* For that struct's fields in a schema. */
#define COLOUR_FIELD(type, name, hex, meaning)                                                     \
    FIELD(type, name, AS_COLOUR, .initial = "#" #hex, .help = (meaning)),

#define COLOUR_KEY COLOUR_MEMBER

/* What the LED strip shows by itself. */
typedef struct LedColours {
#include "app/games/shared/leds.def"
} LedColours;

typedef struct SharedLooks {
#include "app/games/shared/colours.def"
    Colour seats[SEAT_LIMIT]; /* the same seat has the same colour in every layout */
    LedColours leds;

    /* Each is NULL unless the pack has one. */
    const Sprite *logo;
    const Sprite *backdrop;
    const Sprite *card_picture;

    /* The operator's, and NULL for none. Draw a ranking's initials through strikes_show(). */
    const Strikes *strikes;

    SoundCue coin_sound;
    SoundCue ticket_sound;
    SoundCue fault_sound;
} SharedLooks;

#undef COLOUR_KEY

/* For a table with no pack, and for what a pack leaves out. */
extern const SharedLooks BUILT_IN_LOOKS;

static inline const SharedLooks *looks_or_built_in(const SharedLooks *looks)
{
    return looks ? looks : &BUILT_IN_LOOKS;
}
