/* A game's INI files in the pack, read into its structs by tables that describe them. The names of
 * sprites, sounds and effects are looked up as they are read, so an error has its file and line. */
#pragma once

#include "app/games/shared/game.h"

enum { DATA_NAME_SIZE = 24 };

typedef enum DataFieldKind {
    FIELD_TITLE,   /* char[DATA_NAME_SIZE]: not a key, but the heading's second word */
    FIELD_LINE,    /* uint32_t: not a key, but the heading's line */
    FIELD_WORD,    /* char[DATA_NAME_SIZE] */
    FIELD_COLOUR,  /* Colour, from #rrggbb */
    FIELD_CUSTOM,  /* whatever `read` makes */
    FIELD_COUNT,   /* uint32_t */
    FIELD_NUMBER,  /* float */
    FIELD_SECONDS, /* uint32_t, in ticks */
    FIELD_PAIR,    /* Vec2, from two numbers */
    FIELD_CHOICE,  /* uint32_t: the index among `choices` */
    FIELD_SPRITE,  /* const Sprite *, with at least `low` frames */
    FIELD_EFFECT,  /* Effect, with its sprites set */
    FIELD_SOUND,   /* SoundCue, from a name and a volume. It may always be left out */
} DataFieldKind;

/* A list of at most 32 fields ends with a zeroed one. */
typedef struct DataField {
    const char *key;
    DataFieldKind kind;
    bool optional; /* left out, it stays zero */
    size_t offset;
    float low; /* the least and greatest number allowed */
    float high;
    const char *const *choices; /* ends with NULL */
    bool (*read)(const void *context, char *value, void *out, Error *error);
} DataField;

/* A field whose key is its member's name, and the kind and range of one that has a range. */
#define FIELD(type, member, ...)                                                                   \
    {                                                                                              \
        .key = #member, .offset = offsetof(type, member), __VA_ARGS__                              \
    }
#define WITHIN(field_kind, least, most) .kind = (field_kind), .low = (least), .high = (most)
#define COUNT_FIELD(type, member, least, most) FIELD(type, member, WITHIN(FIELD_COUNT, least, most))
#define SPRITE_FIELD(type, member, frames)                                                         \
    FIELD(type, member, .kind = FIELD_SPRITE, .low = (frames))

/* Each heading [KIND] or [KIND TITLE] fills the next of `items`. There must be at least one. */
typedef struct DataSection {
    const char *kind;
    const DataField *fields;
    void *items;
    size_t item_size;
    uint32_t limit;
    uint32_t count; /* set by data_read() */
} DataSection;

/* Reads the asset `name` into zeroed items. What they point to lasts as long as `assets`.
 * `context` is for the fields that read themselves. */
bool data_read(const Assets *assets, const char *name, DataSection *sections, size_t section_count,
               const void *context, Error *error);

bool data_find_sprite(const Assets *assets, const char *name, uint32_t least_frames,
                      const Sprite **out, Error *error);
