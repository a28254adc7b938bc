/* The start of a group's plain bytes, which says what the group holds. After it come the rows of
 * each picture, in order, and then the bytes of each sound and data file, in order.
 *
 * Pixels are stored by picture and not by atlas page, so a new layout changes only the
 * catalogue. */
#pragma once

#include "assets_packer/format/asset.h"
#include "assets_packer/format/record.h"

/* The picture of a frame with nothing visible. */
#define NO_PICTURE UINT32_MAX

enum {
    GROUP_PAGE_LIMIT = 16,
    FRAME_SIZE_LIMIT = 8192, /* a side, untrimmed */
    PIVOT_UNIT = 256,        /* to a pixel */
    SOUND_RATE_LEAST = 1000,
    SOUND_RATE_LIMIT = 384000,
    SOUND_LOOP_LEAST = 4, /* frames */
};

/* In version 2 all text is UTF-8. The version stands here and not in the pack's header, so that a
 * crypto board, which never opens a catalogue, serves packs of any version. */
extern const RecordType CATALOGUE_RECORD;

/* The kinds that a pack stores besides those of AssetKind. */
enum {
    STORED_PIVOTED_SPRITE = 3,
    STORED_OGG_SOUND = 4,
    STORED_LOOPED_SOUND = 5,
    STORED_LOOPED_OGG_SOUND = 6
};

typedef struct CataloguePage {
    uint16_t width;
    uint16_t height;
} CataloguePage;

/* Trimmed pixels, which any number of frames may share, and their place in the atlas. */
typedef struct CataloguePicture {
    uint16_t page;
    uint16_t x;
    uint16_t y;
    uint16_t width;
    uint16_t height;
    uint8_t channels; /* 3 if it is opaque, or 4 */
} CataloguePicture;

typedef struct CatalogueFrame {
    char *name; /* the source's, within the group: "fish/turtle/swim_07.png" */
    uint32_t picture;
    uint16_t left; /* of the picture, within the untrimmed frame */
    uint16_t top;
    uint16_t width; /* untrimmed */
    uint16_t height;
    uint32_t milliseconds; /* 0 if the source gives no duration */
    int32_t pivot_x;       /* from the untrimmed centre, in PIVOT_UNITs */
    int32_t pivot_y;
} CatalogueFrame;

typedef struct CatalogueEntry {
    char *name;
    AssetKind kind;
    uint32_t count;         /* a sprite's or a sound's frames, or data's bytes */
    CatalogueFrame *frames; /* of a sprite */
    uint32_t rate;          /* of a sound */
    uint8_t channels;
    uint32_t ogg_size; /* of a sound that is kept as an Ogg file, or 0 */
    uint32_t loop_start;
    uint32_t loop_end;
} CatalogueEntry;

/* It owns its arrays and names. Entries are in the order of catalogue_compare(), with no
 * duplicates. */
typedef struct Catalogue {
    uint8_t version; /* that it was read in; it is always written in the newest */
    CataloguePage pages[GROUP_PAGE_LIMIT];
    uint32_t page_count;
    CataloguePicture *pictures;
    uint32_t picture_count;
    CatalogueEntry *entries;
    uint32_t entry_count;
} Catalogue;

/* By name, bytewise, and then by kind. */
int catalogue_compare(const char *name, AssetKind kind, const char *other, AssetKind other_kind);

/* Whether the name, as a path, stays within its folder: no part is empty, "." or "..". */
bool catalogue_name_is_safe(const char *name);

void catalogue_write(const Catalogue *catalogue, Buffer *out);

/* Reads a group's plain bytes up to its first picture. It checks every size, place and reference,
 * that no name leads out of a folder, and that exactly the bytes it describes follow. After
 * success, call catalogue_free(). */
bool catalogue_read(Catalogue *catalogue, ByteReader *reader, Error *error);
void catalogue_free(Catalogue *catalogue);

/* How many bytes each has after the catalogue. A sprite has none of its own. */
size_t catalogue_picture_size(const CataloguePicture *picture);
uint64_t catalogue_entry_size(const CatalogueEntry *entry);

/* The bytes of a sound's samples or of data, once loaded. */
uint64_t catalogue_loaded_size(const CatalogueEntry *entry);

/* What an entry says of its sound, with those samples. */
Sound catalogue_sound(const CatalogueEntry *entry, const int16_t *samples);

/* The share of a page that pictures cover, from 0 to 1. Padding counts as empty. */
double catalogue_page_fill(const Catalogue *catalogue, uint32_t page);
