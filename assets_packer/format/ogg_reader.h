/* A pack keeps an Ogg Vorbis file as it is, since its samples would take ten times as long to cross
 * the link. So the cabinet decodes it, a step at a time. Errors give only the cause. */
#pragma once

#include "assets_packer/format/asset.h"
#include "common/base/buffer.h"

typedef struct OggReader OggReader;

/* Describes the sound in `sound`, with no samples. NULL unless the file is whole. One that was cut
 * out of another may claim more frames than it has. */
OggReader *ogg_reader_open(Bytes content, Sound *sound, Error *error);

/* Takes NULL. */
void ogg_reader_close(OggReader *reader);

/* Decodes the next second or so into its place among `samples`, which has room for the whole. */
bool ogg_reader_step(OggReader *reader, int16_t *samples, Error *error);
bool ogg_reader_is_done(const OggReader *reader);

/* In place of the steps: whether as many frames can be decoded as it claims. */
bool ogg_reader_has_all(OggReader *reader);

/* Those of the sound alone. */
Bytes ogg_reader_pages(const OggReader *reader);
