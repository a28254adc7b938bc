/* Sprite sheets as TexturePacker and Aseprite describe them in JSON. */
#pragma once

#include "assets_packer/import/cutout.h"

/* Of a whole pack, counting a frame once for each sprite that shows it. */
enum { FRAME_COUNT_LIMIT = 1 << 16 };

/* Names are within the group, and safe. */
typedef struct SheetFrame {
    Name name;    /* always of a PNG */
    size_t image; /* among the sheet's */
    SheetCell cell;
    uint32_t milliseconds;
    int32_t pivot_x; /* as in CatalogueFrame */
    int32_t pivot_y;
} SheetFrame;

/* One frame of a tag or an animation. A sprite's steps stand together and in order. */
typedef struct SheetStep {
    Name sprite;
    Name frame;    /* which another sheet of a multipack may hold */
    bool is_first; /* of its sprite */
    bool is_tag;   /* which leaves the frame in its numbered sprite too */
} SheetStep;

typedef struct SpriteSheet {
    char **images; /* as the file gives them, but with forward slashes; perhaps empty */
    size_t image_count;
    SheetFrame *frames;
    size_t frame_count;
    SheetStep *steps;
    size_t step_count;
    size_t step_capacity;
} SpriteSheet;

/* Reads the file at `path`, whose name within its group is `name`. One that is no sheet gives no
 * frames. Whatever happens, call sheet_free(). */
bool sheet_load(SpriteSheet *sheet, const char *path, const char *name, const char *encoding,
                Error *error);
void sheet_free(SpriteSheet *sheet);
