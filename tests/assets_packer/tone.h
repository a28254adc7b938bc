/* Test tones, and measures of one channel of a sound. Levels are shares of full scale. */
#pragma once

#include "assets_packer/format/assets.h"
#include "tests/support/test.h"

enum { LEFT, RIGHT };

/* A mono sine wave, for tone_free(). */
Sound tone_new(double hertz, double level, uint32_t rate, double seconds);
void tone_free(Sound *sound);

/* The level of the sine wave of that pitch in it. */
double tone_level(const Sound *sound, int channel, double hertz);

double tone_peak(const Sound *sound, int channel);

/* The greatest change of slope from one frame to the next: a click is a large one. */
double tone_kink(const Sound *sound, int channel);
