/* A sound's samples as a pack stores them: each as its difference from the line through the two
 * before it in its channel, with all the low bytes before all the high ones. Nothing is lost. */
#pragma once

#include "assets_packer/format/asset.h"
#include "common/base/buffer.h"

/* Adds two bytes a sample to `out`. */
void samples_encode(const Sound *sound, Buffer *out);

/* Fills one sample for each two bytes of `stored`. */
void samples_decode(Bytes stored, uint8_t channels, int16_t *samples);
