/* Colours as games and tools name them. */
#pragma once

#include <stdint.h>

#include "common/base/geometry.h"

/* Straight alpha. */
typedef struct Colour {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} Colour;

#define COLOUR(rgb) ((Colour){(uint8_t)((rgb) >> 16), (uint8_t)((rgb) >> 8), (uint8_t)(rgb), 0xFF})
#define WHITE COLOUR(0xFFFFFF)

/* `colour` with its alpha multiplied by `opacity`, from 0 to 1. */
static inline Colour colour_fade(Colour colour, float opacity)
{
    colour.alpha = (uint8_t)((float)colour.alpha * clamp(opacity, 0, 1) + 0.5F);
    return colour;
}

static inline Colour colour_mix(Colour from, Colour to, float share)
{
    return (Colour){
        (uint8_t)mix(from.red, to.red, share), (uint8_t)mix(from.green, to.green, share),
        (uint8_t)mix(from.blue, to.blue, share), (uint8_t)mix(from.alpha, to.alpha, share)};
}
