/* How one sprite is made from a drawing: a section of a recipe file. docs/art.md has the keys. */
#pragma once

#include "common/base/file.h"
#include "common/base/geometry.h"
#include "common/base/ini.h"

enum { LIMB_LIMIT = 4 };

/* The id of one of a drawing's top-level elements; empty for none. */
typedef struct ElementId {
    char text[48];
} ElementId;

/* A part that swings beneath the body, along with its mirror image. */
typedef struct Limb {
    ElementId id;
    Vec2 pivot; /* in the drawing's units */
    float from; /* degrees */
    float to;
    float lag; /* as a share of the cycle */
} Limb;

typedef struct Recipe {
    FilePath source;
    float scale; /* stage pixels for one of the drawing's units */
    float opacity;
    uint32_t frames;
    ElementId only;
    ElementId cels; /* frame N is the element CELS-N */
    bool seats;     /* frame N is painted in the colour of seat N */
    float sway;     /* of the tail, as a share of the length */
    float waves;    /* along the body */
    float beat;     /* the share by which the wings draw in */
    Limb limbs[LIMB_LIMIT];
    uint32_t limb_count;
} Recipe;

/* Reads the section `sprite` of the file at `path`. */
bool recipe_load(Recipe *recipe, const char *path, const char *sprite, Error *error);
