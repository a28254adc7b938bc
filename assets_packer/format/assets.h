/* One group of a pack, opened and ready to use. A group is a top-level folder of the pack's source,
 * and is loaded and freed as a whole. It never changes, so any thread may read it. */
#pragma once

#include "common/base/bytes.h"
#include "common/gfx/sprite.h"

/* 16-bit samples, left and right in turn if there are two channels. */
typedef struct Sound {
    const int16_t *samples;
    uint32_t frame_count;
    uint32_t rate; /* frames a second */
    uint8_t channels;
} Sound;

typedef enum AssetKind {
    ASSET_SPRITE, /* fish/turtle/swim_00.png, swim_01.png... are the sprite "fish/turtle/swim" */
    ASSET_SOUND,  /* sounds/shot.wav is "sounds/shot" */
    ASSET_DATA,   /* any other file, under its whole name: "paths/reef.path" */
} AssetKind;

typedef struct Asset {
    const char *name; /* within the group */
    AssetKind kind;
    union {
        Sprite sprite;
        Sound sound;
        Bytes data;
    };
} Asset;

typedef struct Assets Assets;

/* Every asset, sorted by name. */
size_t assets_count(const Assets *assets);
const Asset *assets_at(const Assets *assets, size_t index);

/* Names are compared by text_is(), and of two that match the very spelling wins. NULL if the group
 * has none of that name and kind. What is returned lasts as long as the group. */
const Sprite *assets_sprite(const Assets *assets, const char *name);
const Sound *assets_sound(const Assets *assets, const char *name);
const Bytes *assets_data(const Assets *assets, const char *name);

/* The memory in which the group's Sprite and Sound records lie, to tell its own from others. */
Bytes assets_span(const Assets *assets);

void assets_free(Assets *assets);
