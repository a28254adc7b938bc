/* WAV files: mono or stereo; 8, 16, 24 or 32-bit integers, or 32-bit floats. */
#pragma once

#include "assets_packer/format/assets.h"
#include "common/base/buffer.h"

/* Describes the sound in `sound` and returns its samples, for free(). `name` is for errors. */
int16_t *wav_decode(Sound *sound, const char *name, Bytes content, Error *error);

/* A 16-bit file, for buffer_free(). */
Buffer wav_encode(const Sound *sound);
