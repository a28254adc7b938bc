/* An Ogg Vorbis file of a steady tone. */
#pragma once

#include "common/base/buffer.h"

/* For buffer_free(). */
Buffer ogg_sample(int channels, int rate, int frame_count);
Buffer ogg_sample_with_gain(int channels, int rate, int frame_count, float gain);

/* The sample that it was made from. */
float ogg_sample_tone(int channel, int frame);
