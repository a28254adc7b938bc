/* A picture as an artist saves it: PNG, JPEG or GIF, still or animated. Its kind goes by its
 * content, since many a file has another kind's extension. Errors begin with its name. */
#pragma once

#include "common/formats/animation.h"

/* Zeroed, it is closed. */
typedef struct Picture {
    const char *name;
    const char *kind;    /* "PNG" */
    Animation animation; /* whose patches give the frames' durations; a still one may have none */
    Image still;
} Picture;

/* Decodes no pixels. `name` and `content` must outlast it. Whatever happens, close it. */
bool picture_open(Picture *picture, const char *name, Bytes content, Error *error);
void picture_close(Picture *picture);

size_t picture_frame_count(const Picture *picture);

/* It lasts until the next call. NULL if it is damaged. */
const Image *picture_frame(Picture *picture, size_t frame, Error *error);
