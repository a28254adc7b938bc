/* Sound files in memory, read and written by libsndfile. Errors give only the cause.
 *
 * A pack keeps an Ogg file as it is, since its samples would take ten times as long to cross the
 * link. So the cabinet reads sound files too, a step at a time. */
#pragma once

#include "assets_packer/format/asset.h"
#include "common/base/buffer.h"

typedef enum SoundFormat {
    SOUND_WAV, /* of 8, 16, 24 or 32-bit integers, or 32-bit floats */
    SOUND_OGG, /* Vorbis */
} SoundFormat;

typedef struct SoundReader SoundReader;

/* Describes the sound in `sound`, with no samples. A WAV file's `content` must outlast the reader.
 * NULL unless it is a whole file of that format, in mono or stereo, and within a pack's limits. */
SoundReader *sound_reader_open(Bytes content, SoundFormat format, Sound *sound, Error *error);

/* Decodes the next second or so into its place among `samples`, which has room for the whole sound.
 * With NULL it only checks. */
bool sound_reader_step(SoundReader *reader, int16_t *samples, Error *error);
bool sound_reader_done(const SoundReader *reader);

/* Takes NULL. */
void sound_reader_close(SoundReader *reader);

/* Describes a WAV file's sound in `sound` and returns all its samples, for free(). This error does
 * begin with `name`. */
int16_t *wav_decode(Sound *sound, const char *name, Bytes content, Error *error);

/* A 16-bit WAV file, for buffer_free(). */
Buffer wav_encode(const Sound *sound);
