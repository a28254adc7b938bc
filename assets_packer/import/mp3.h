/* MP3, through libmpg123 itself: libsndfile guesses a file's length, and stops reading there. */
#pragma once

#include "assets_packer/format/asset.h"
#include "common/base/buffer.h"

/* Describes the sound, and puts its samples into the empty `samples`. `note` is for what may not be
 * meant. Both that and the error give only the cause. */
bool mp3_decode(Sound *sound, Bytes content, Buffer *samples, Error *note, Error *error);
