/* An Ogg Vorbis stream through libvorbis itself, for what libsndfile does not tell or gets wrong:
 * its comments, and where one starts that was cut without being encoded again. */
#pragma once

#include <vorbis/codec.h>

#include "common/base/buffer.h"

/* It must not move while it is open. */
typedef struct VorbisStream {
    Bytes pages;
    vorbis_info info;
    vorbis_comment comments;
    int64_t start; /* the position of its first frame. What lies before 0 is not to be heard */
    int64_t end;
} VorbisStream;

/* `pages` are those of that stream alone, and whole. Whatever happens, close it. */
bool vorbis_stream_open(VorbisStream *stream, Bytes pages);
void vorbis_stream_close(VorbisStream *stream);

/* Adds the samples that are to be heard, up to a pack's limit. */
void vorbis_stream_decode(VorbisStream *stream, Buffer *samples);
