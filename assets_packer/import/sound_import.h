/* Sound files as artists save them. Their kind goes by their content, since many a file has another
 * kind's extension. Errors begin with the file's name, and so does each line added to `notes`. */
#pragma once

#include "assets_packer/format/asset.h"
#include "common/base/buffer.h"

/* An Ogg file without any ID3 tag before it; empty for a file of another kind. */
Bytes sound_find_ogg(Bytes content);

/* Describes such an Ogg file, with its loop. It is decoded to its end, so that damage stops the
 * build and not a cabinet, unless `samples` is NULL. One that a pack cannot keep as it is leaves
 * its samples there, and `sound` points to them. */
bool sound_inspect_ogg(Sound *sound, const char *name, Bytes ogg, Buffer *samples, Buffer *notes,
                       Error *error);

/* For any other kind: describes it, and returns all its samples, for free(). `notes` may be NULL.
 */
int16_t *sound_decode(Sound *sound, const char *name, Bytes content, Buffer *notes, Error *error);
