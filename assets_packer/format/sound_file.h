/* Sound files in memory, read and written by libsndfile. Errors give only the cause. */
#pragma once

#include <sndfile.h>

#include "assets_packer/format/asset.h"
#include "common/base/buffer.h"

enum { SOUND_PIECE_FRAMES = 1024, SOUND_CHANNEL_LIMIT = 2 };

/* Zeroed, it is closed. It must not move while it is open. */
typedef struct SoundFile {
    Bytes content;
    Buffer *written; /* which holds `content`; NULL for a file that is only read */
    sf_count_t at;
    SNDFILE *handle;
    SF_INFO info;
} SoundFile;

/* Fails unless it is mono or stereo, and within a pack's limits. Whatever happens, close it. */
bool sound_file_open(SoundFile *file, Bytes content, Error *error);
void sound_file_close(SoundFile *file);

/* Of a level whose full scale is 1. */
int16_t sound_sample_of(float level);

/* Reads up to SOUND_PIECE_FRAMES, and returns how many it got. */
size_t sound_file_read(const SoundFile *file, int16_t *out, size_t frames);

/* Whether a pack can hold a sound of so many bytes of samples. */
bool sound_check_size(uint64_t size, Error *error);

/* Says that a sound has fewer frames than its header claims. */
void sound_note_shortfall(Error *note, uint64_t frames, uint64_t claimed, uint32_t rate);

/* A 16-bit WAV file, with the sound's loop, for buffer_free(). */
Buffer wav_encode(const Sound *sound);
