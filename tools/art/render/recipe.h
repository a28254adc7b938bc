/* How one sprite is made from a drawing: a section of a recipe file. docs/art.md has the keys. */
#pragma once

#include "common/base/file.h"
#include "common/base/geometry.h"
#include "common/base/ini.h"

enum { LIMB_LIMIT = 8 };

/* The id of one of a drawing's top-level elements; empty for none. */
typedef struct ElementId {
    char text[48];
} ElementId;

/* A part that swings beneath the body. */
typedef struct Limb {
    ElementId id;
    Vec2 pivot; /* in the drawing's units */
    float from; /* degrees */
    float to;
    float lag;   /* as a share of the cycle */
    float reach; /* how far out a supple limb has bent by the whole angle; 0 for a stiff one */
    bool paired; /* with its mirror image */
} Limb;

/* Where death draws a cross, in the drawing's units. */
typedef struct Eye {
    Vec2 centre;
    float radius;
    bool paired;
} Eye;

typedef struct Recipe {
    FilePath source;
    float scale; /* stage pixels for one of the drawing's units */
    float opacity;
    uint32_t frames;
    ElementId only;
    ElementId cels;  /* frame N is the element CELS-N */
    ElementId death; /* frame N of a creature's death is the element DEATH-N */
    bool seats;      /* frame N is painted in the colour of seat N */
    float sway;      /* of the tail, as a share of the length */
    float waves;     /* along the body */
    float beat;      /* the share by which the wings draw in */
    float pulse;     /* the share by which the body narrows and swells */
    bool glows;
    float glow[3]; /* red, green and blue */
    Eye eye;
    Limb limbs[LIMB_LIMIT];
    uint32_t limb_count;
} Recipe;

static inline bool recipe_is_creature(const Recipe *recipe)
{
    return recipe->eye.radius > 0 || recipe->death.text[0] != '\0';
}

static inline bool recipe_moves(const Recipe *recipe)
{
    return recipe->sway > 0 || recipe->beat > 0 || recipe->pulse > 0 || recipe->limb_count > 0 ||
           recipe_is_creature(recipe);
}

/* Reads the section `sprite` of the file at `path`. */
bool recipe_load(Recipe *recipe, const char *path, const char *sprite, const char *encoding,
                 Error *error);
