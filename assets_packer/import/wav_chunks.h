/* What libsndfile gets wrong of a WAV file. It takes one that is cut short for a shorter sound,
 * finds no sound where the size was left at 0, and drops the last block of ADPCM unless that is
 * full. */
#pragma once

#include "common/base/buffer.h"

/* Give it the file's `content`, and zero the rest. Whatever happens, free `mended`. */
typedef struct WholeWav {
    Bytes content;
    Bytes mp3;              /* the stream, if that is what it holds */
    Buffer mended;          /* which holds `content`, if that had to be changed */
    uint32_t block_frames;  /* of ADPCM, or 0 */
    uint32_t stated_frames; /* likewise */
    uint32_t added_frames;  /* that fill its last block */
} WholeWav;

/* The error gives only the cause. */
bool wav_make_whole(WholeWav *wav, Error *error);

/* How many of the frames that were decoded are the sound's, and not the filling of its last block.
 */
uint32_t wav_count_frames(const WholeWav *wav, uint32_t decoded);
