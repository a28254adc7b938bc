/* Decoding Ogg Vorbis. A pack keeps such a file as it is, since its samples would take ten times as
 * long to cross the link. Errors give only the cause. */
#pragma once

#include "assets_packer/format/assets.h"
#include "common/base/error.h"

typedef struct OggReader OggReader;

/* Describes the sound in `sound`, with no samples. `content` must outlast the reader. */
OggReader *ogg_open(Bytes content, Sound *sound, Error *error);

/* Decodes the next second or so into its place among `samples`, which has room for the whole sound.
 * With NULL it only checks. */
bool ogg_step(OggReader *reader, int16_t *samples, Error *error);
bool ogg_done(const OggReader *reader);

/* Takes NULL. */
void ogg_close(OggReader *reader);
