/* A description of a game's data files: their sections and keys, with each key's type, limits,
 * default and help. The game's reader (data.h), the packer's check and the manual's tables all come
 * from it. docs/adding-a-game.md shows how to write one. */
#pragma once

#include <stddef.h>

#include "assets_packer/format/assets.h"
#include "common/base/error.h"
#include "common/base/memory.h"

enum {
    DATA_NAME_SIZE = 24,
    DATA_FIELD_LIMIT = 64,   /* in one section */
    DATA_SECTION_LIMIT = 16, /* in one file */
};

/* What the functions of a schema are given while a pack is read. */
typedef struct DataReader {
    const Assets *assets;
    void *rules;            /* the struct that is being filled, as far as it has been */
    uint32_t rules_version; /* the pack's */
} DataReader;

struct json_t;

/* What an error in a JSON file is about. Jansson keeps no places, so the line is found from
 * this. */
typedef struct JsonBlame {
    const char *key;
    unsigned row; /* from 1, if one string of a list is to blame */
} JsonBlame;

/* With the C type that each fills. */
typedef enum DataFieldKind {
    FIELD_TITLE,   /* char[high + 1]. Not a key: the heading's second word, or a JSON file's name */
    FIELD_LINE,    /* uint32_t. Not a key: the heading's line */
    FIELD_TEXT,    /* char[high + 1] */
    FIELD_COUNT,   /* uint32_t */
    FIELD_NUMBER,  /* float */
    FIELD_SECONDS, /* uint32_t, in ticks */
    FIELD_PAIR,    /* Vec2, from two numbers */
    FIELD_CHOICE,  /* uint32_t: the index among `choices` */
    FIELD_COLOUR,  /* Colour, from #rrggbb */
    FIELD_SPRITE,  /* const Sprite *, with at least `low` frames */
    FIELD_EFFECT,  /* Effect, with its sprites set */
    FIELD_SOUND,   /* SoundCue, from a name and a volume */
    FIELD_LIGHT,   /* LightCue, from a pattern, a colour and seconds */
    FIELD_CUSTOM,  /* whatever `read` or `read_json` makes */
} DataFieldKind;

typedef struct DataField {
    const char *key; /* NULL ends a list of fields */
    size_t offset;
    const char *help;

    DataFieldKind kind;
    float low; /* the least and the greatest number allowed */
    float high;
    uint16_t width; /* that a sprite's first `low` frames must have; 0 for any */
    uint16_t height;
    const char *const *choices; /* up to a NULL */

    /* A key must be given, unless it has one of these. */
    const char *initial; /* its default, as a person writes it */
    bool optional;       /* left out, it stays zero */

    bool several; /* with `names`: it may name more than one */

    /* A key that a later version of the rules brought. An older pack cannot have it, and gets the
     * value `legacy`, which plays as that pack always did; failing that `initial`, or else zero. */
    uint32_t since;
    const char *legacy;

    /* For FIELD_CUSTOM. `form` says what is allowed, for people. An error gives only the cause. */
    const char *form;
    const char *const *parts; /* if the value names folders: the sprites in each, up to a NULL */
    const char *names;        /* if the value names other items: their sections' kind, or "path" */
    bool (*read)(const DataReader *reader, char *value, void *out, Error *error);
    /* `value` is NULL if the key is missing. `item` is the whole struct, with the keys before this
     * one filled in. */
    bool (*read_json)(const struct json_t *value, void *item, JsonBlame *blame, Error *error);
} DataField;

/* A field whose key is its member's name. What follows is one of the AS_ macros, and the help. */
#define FIELD(type, member, ...)                                                                   \
    {                                                                                              \
        .key = #member, .offset = offsetof(type, member), __VA_ARGS__                              \
    }

#define AS_TITLE .kind = FIELD_TITLE, .high = DATA_NAME_SIZE - 1
#define AS_LINE .kind = FIELD_LINE
#define AS_TEXT(size) .kind = FIELD_TEXT, .high = (size)-1
#define AS_COUNT(least, most) .kind = FIELD_COUNT, .low = (least), .high = (most)
#define AS_NUMBER(least, most) .kind = FIELD_NUMBER, .low = (least), .high = (most)
#define AS_SECONDS(least, most) .kind = FIELD_SECONDS, .low = (least), .high = (most)
#define AS_PAIR(least, most) .kind = FIELD_PAIR, .low = (least), .high = (most)
#define AS_CHOICE(names) .kind = FIELD_CHOICE, .choices = (names)
#define AS_COLOUR .kind = FIELD_COLOUR
#define AS_SPRITE(frames) .kind = FIELD_SPRITE, .low = (frames)
#define AS_EFFECT .kind = FIELD_EFFECT
#define AS_SOUND .kind = FIELD_SOUND, .optional = true
#define AS_LIGHT(usual) .kind = FIELD_LIGHT, .initial = (usual)
#define AS_CUSTOM(function, allowed) .kind = FIELD_CUSTOM, .read = (function), .form = (allowed)
#define AS_NAME(function, what) AS_CUSTOM(function, "the name of a " what), .names = (what)
#define AS_NAMES(function, what, plural)                                                           \
    AS_CUSTOM(function, "1 to 64 names of " plural), .names = (what), .several = true
#define AS_JSON(function, allowed) .kind = FIELD_CUSTOM, .read_json = (function), .form = (allowed)

/* Each heading [KIND] or [KIND TITLE] fills the next item. There must be at least one, unless it is
 * optional. */
typedef struct DataSection {
    const char *kind; /* NULL ends a list of sections */
    const DataField *fields;
    const char *help;

    size_t offset; /* of the first item, in the rules */
    size_t item_size;
    uint32_t limit;
    uint32_t least;      /* where one is not enough */
    bool optional;       /* there may be none */
    bool implied;        /* if it is left out, its keys have their defaults */
    size_t count_offset; /* of the uint32_t that counts them, if `limit` is above 1 */

    /* A section that a later version of the rules brought. An older pack cannot have it, and gets
     * the INI text `legacy`, headings and all, which may be several rows of a table; or nothing. */
    const char *legacy;
    uint32_t since;

    uint32_t until; /* the last version of the rules that has it; 0 if the newest does */
} DataSection;

/* A section that fills `member` of the rules, and one that fills an array and counts its items. */
#define SECTION(name, keys, type, member, ...)                                                     \
    {                                                                                              \
        .kind = (name), .fields = (keys), .offset = offsetof(type, member), .limit = 1,            \
        __VA_ARGS__                                                                                \
    }
#define SECTION_LIST(name, keys, type, array, counter, ...)                                        \
    {                                                                                              \
        .kind = (name), .fields = (keys), .offset = offsetof(type, array),                         \
        .item_size = sizeof(((type *)0)->array[0]), .limit = COUNT_OF(((type *)0)->array),         \
        .count_offset = offsetof(type, counter), __VA_ARGS__                                       \
    }

typedef enum DataFormat {
    DATA_INI,
    DATA_JSON, /* `name` is a folder, ending in '/'. Each file in it is an item of the one section
                */
} DataFormat;

typedef struct DataFile {
    const char *name; /* in the game's group of the pack */
    DataFormat format;
    const DataSection *sections;

    /* Either may be NULL. `prepare` reads what the file's keys refer to; `finish` checks what no
     * single key can, and works out what follows from them. An error names its own file. */
    bool (*prepare)(const DataReader *reader, Error *error);
    bool (*finish)(const DataReader *reader, Error *error);
} DataFile;

typedef struct DataSchema {
    /* Up to a NULL, in the order of reading. The first is an INI file, which may give the pack's
     * `rules_version` before its first heading. That is 1 where it is missing. */
    const DataFile *const *files;
    uint32_t newest_version; /* of the rules, that this program can play */

    size_t rules_size;     /* of the struct that the files fill */
    size_t version_offset; /* of its uint32_t for the pack's rules version */
} DataSchema;

/* For a struct of rules with the member `version`. */
#define SCHEMA(type, file_list, newest)                                                            \
    {                                                                                              \
        (file_list), (newest), sizeof(type), offsetof(type, version)                               \
    }

static inline bool field_is_key(const DataField *field)
{
    return field->kind != FIELD_TITLE && field->kind != FIELD_LINE;
}
