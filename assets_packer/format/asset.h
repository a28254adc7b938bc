/* The kinds of thing that a pack holds, as they are once they have been loaded. */
#pragma once

#include "common/base/bytes.h"
#include "common/gfx/sprite.h"

/* 16-bit samples, left and right in turn if there are two channels. */
typedef struct Sound {
    const int16_t *samples;
    uint32_t frame_count;
    uint32_t rate; /* frames a second */
    uint8_t channels;
    /* As music, it goes back to the one frame when it reaches the other. With 0 for both, the whole
     * sound repeats. */
    uint32_t loop_start;
    uint32_t loop_end;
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
