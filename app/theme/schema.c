#include "app/theme/schema.h"

#include "app/games/shared/data.h"
#include "common/gfx/font_check.h"

static bool read_font(const DataReader *reader, char *value, void *out, Error *error)
{
    const Bytes *file = assets_data(reader->assets, value);
    if (!file) {
        return error_set(error, "the pack has no font '%s'", value);
    }
    *(Bytes *)out = *file;
    return ((const ThemeData *)reader->rules)->trusts_fonts || font_check(*file, error) ||
           error_wrap(error, "%s", value);
}

#define FONT(name, index, meaning)                                                                 \
    {                                                                                              \
        name, (index) * sizeof(Bytes), meaning,                                                    \
            AS_CUSTOM(read_font, "a TTF or OTF file, such as `fonts/brush.ttf`"), .optional = true \
    }

static const DataField FONT_FIELDS[] = {
    FONT("heavy", 0, "Numbers and headings."),
    FONT("label", 1, "Short labels."),
    FONT("plain", 2, "Sentences, such as a fault's."),
    {0},
};

/* A field whose key is not its member's name. */
#define KEY(name, member, ...)                                                                     \
    {                                                                                              \
        name, offsetof(SharedLooks, member), __VA_ARGS__                                           \
    }

static const DataField ART_FIELDS[] = {
    KEY("logo", logo,
        "What the boot shows in place of the word `cabinet.name`, fitted to 1200 by 225.",
        AS_SPRITE(1), .optional = true),
    KEY("backdrop", backdrop,
        "What lies behind the boot in place of the water, stretched to 1920 by 1080.", AS_SPRITE(1),
        .optional = true),
    KEY("card", card_picture,
        "What lies behind the chooser and the faults in place of a plain card, stretched to fit.",
        AS_SPRITE(1), .optional = true),
    {0},
};

static const DataField SOUND_FIELDS[] = {
    KEY("coin", coin_sound, "A coin is taken.", AS_SOUND),
    KEY("ticket", ticket_sound, "A ticket comes out.", AS_SOUND),
    KEY("fault", fault_sound, "A fault begins.", AS_SOUND),
    {0},
};

/* The seats' array, with a name for each item. */
typedef struct SeatColours {
#define COLOUR_KEY COLOUR_MEMBER
#include "app/games/shared/seats.def"
#undef COLOUR_KEY
} SeatColours;

_Static_assert(sizeof(SeatColours) == SEAT_LIMIT * sizeof(Colour), "each seat has a key");

static const DataField SEAT_FIELDS[] = {
#define COLOUR_KEY(...) COLOUR_FIELD(SeatColours, __VA_ARGS__)
#include "app/games/shared/seats.def"
#undef COLOUR_KEY
    {0},
};

static const DataField COLOUR_FIELDS[] = {
#define COLOUR_KEY(...) COLOUR_FIELD(SharedLooks, __VA_ARGS__)
#include "app/games/shared/colours.def"
#undef COLOUR_KEY
    {0},
};

static const DataField LED_FIELDS[] = {
#define COLOUR_KEY(...) COLOUR_FIELD(LedColours, __VA_ARGS__)
#include "app/games/shared/leds.def"
#undef COLOUR_KEY
    {0},
};

static const DataSection LOOKS_SECTIONS[] = {
    SECTION("fonts", FONT_FIELDS, ThemeData, fonts, .implied = true,
            .help = "Fonts in place of the built-in ones."),
    SECTION("art", ART_FIELDS, ThemeData, looks, .implied = true,
            .help = "The pictures of the cabinet's own screens."),
    SECTION("sounds", SOUND_FIELDS, ThemeData, looks, .implied = true,
            .help = "The cabinet's own sounds. One that is left out is `sounds/KEY`, if the group "
                    "has that."),
    SECTION("seats", SEAT_FIELDS, ThemeData, looks.seats, .implied = true,
            .help = "The colour of each seat's marks, lines and LED strip."),
    SECTION("colours", COLOUR_FIELDS, ThemeData, looks, .implied = true,
            .help = "The colours that all games share, and those of the cabinet's own screens."),
    SECTION("lights", LED_FIELDS, ThemeData, looks.leds, .implied = true,
            .help = "The colours that the LED strip shows by itself."),
    {0},
};

static const DataFile LOOKS = {THEME_LOOKS_FILE, DATA_INI, .sections = LOOKS_SECTIONS};
static const DataFile *const FILES[] = {&LOOKS, NULL};

const DataSchema THEME_SCHEMA = SCHEMA(ThemeData, FILES, 1);

static void fill_in_sound(SoundCue *cue, const Assets *assets, const char *usual)
{
    if (!cue->sound) {
        *cue = (SoundCue){.sound = assets_sound(assets, usual), .volume = 1};
    }
}

bool theme_data_load(ThemeData *data, const Assets *assets, Error *error)
{
    *data = (ThemeData){.looks = BUILT_IN_LOOKS, .trusts_fonts = data->trusts_fonts};
    if (!assets) {
        return true;
    }
    if (assets_data(assets, THEME_LOOKS_FILE) && !data_load(&THEME_SCHEMA, assets, data, error)) {
        return false;
    }
    fill_in_sound(&data->looks.coin_sound, assets, "sounds/coin");
    fill_in_sound(&data->looks.ticket_sound, assets, "sounds/ticket");
    fill_in_sound(&data->looks.fault_sound, assets, "sounds/fault");
    return true;
}
