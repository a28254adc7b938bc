/* An HGE preset as that engine lays it out in memory, which is its file too. */
#pragma once

#include "tests/support/test.h"

/* Pairs are the least and the greatest, or the start and the end. */
typedef struct Preset {
    uint16_t frame;
    uint16_t blend;
    int32_t rate;
    float duration;
    float life[2];
    float direction;
    float spread;
    uint8_t relative;
    float speed[2];
    float gravity[2];
    float radial[2];
    float tangential[2];
    float size[2];
    float size_variation;
    float spin[2];
    float spin_variation;
    float colour[2][4];
    float colour_variation;
    float alpha_variation;
} Preset;

static inline Bytes preset_bytes(const Preset *preset)
{
    return (Bytes){(const uint8_t *)preset, sizeof *preset};
}

/* One that uses every force, and leaves nothing to chance but the birthplace. */
Preset preset_steady(void);

typedef struct Sample {
    FilePath path;
    Preset expected;
} Sample;

/* The public samples, with the values in their table. Returns how many, or skips the test. */
size_t preset_samples(Sample *samples, size_t limit);
