/* The reader of each kind of picture, for picture.c. Errors give only the cause. */
#pragma once

#include "common/formats/animation.h"

/* Each lists the patches of `animation->content`, and decodes none. A still PNG has none. */
bool apng_list(Animation *animation, Error *error);
bool gif_list(Animation *animation, Error *error);

/* Upright, as the camera marked it. */
bool jpeg_decode(Image *image, Bytes content, Error *error);
bool tiff_decode(Image *image, Bytes content, Error *error);
