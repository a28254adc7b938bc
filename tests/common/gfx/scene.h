/* Pictures and seeded draw lists for the tests of drawing, and ways to compare what comes out. */
#pragma once

#include "common/base/random.h"
#include "common/gfx/raster/raster.h"
#include "tests/support/test.h"

/* A frame alone on a texture of its own. It must not be moved once it is made. */
typedef struct Picture {
    Texture texture;
    Frame frame;
} Picture;

/* The premultiplied pixel at `at`, which runs from -1 to 1 over the picture. */
typedef uint32_t (*Pattern)(Vec2 at, Random *random);

uint32_t pattern_ground(Vec2 at, Random *random); /* opaque, with smooth waves of colour */
uint32_t pattern_fish(Vec2 at, Random *random);   /* a striped, lopsided oval with clear corners */
uint32_t pattern_glow(Vec2 at, Random *random);   /* white that fades from the centre */
uint32_t pattern_noise(Vec2 at, Random *random);  /* any colour and alpha */

void picture_make(Picture *picture, uint16_t width, uint16_t height, Pattern pattern);

typedef struct Scene {
    Picture ground; /* of the stage's size */
    Picture fish;
    Picture glow;
    Picture noise;
    Picture haze;  /* a glow so soft that it can be drawn at half the size */
    void *aids[3]; /* of the fish, the noise and the haze; the others have none */
    DrawList *list;
} Scene;

/* For cmocka's groups: `*state` is a Scene. */
int scene_set_up(void **state);
int scene_tear_down(void **state);

/* The scene in `*state`, with its list emptied. */
Scene *scene_begin(void **state);

/* Adds the ground, a row of light tiles, and `count` pictures and boxes of every placement, tint
 * and blend, some of them over the stage's edges. */
void scene_fill(Scene *scene, uint64_t seed, int count);

/* 0xRRGGBB. */
uint32_t image_colour(const Image *image, int32_t x, int32_t y);

/* The smallest area that holds every pixel that is not black. */
Area image_ink(const Image *image);

/* The peak signal-to-noise ratio of their colours, in dB. */
double image_psnr(const Image *a, const Image *b);
