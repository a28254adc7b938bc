/* The loop that a sound file marks. Each sets it in a `sound` that is otherwise described. */
#pragma once

#include <sndfile.h>
#include <vorbis/codec.h>

#include "assets_packer/format/asset.h"
#include "common/base/error.h"

/* From the sampler's chunk. `note` tells of a loop that is not played as it is marked. */
void sound_loop_of_wav(Sound *sound, SNDFILE *file, Error *note);

/* False, with the cause, if its comments make no sense. */
bool sound_loop_of_ogg(Sound *sound, vorbis_comment *comments, Error *error);
