/* A sprite sheet, whichever program described it, and what its readers fill it with. Errors give
 * only the cause. */
#pragma once

#include "assets_packer/import/cutout.h"
#include "assets_packer/import/unread.h"

/* Of a whole pack, counting a frame once for each sprite that shows it. */
enum { FRAME_COUNT_LIMIT = 1 << 16 };

enum { TRIANGLE_LIMIT = 1024 /* of a frame */ };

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
    Name name;     /* of its file */
    Unread unread; /* what the file is, if it is art of some other kind */
    Buffer notes;  /* a line for each thing that may not be meant */
    char **images; /* as the file gives them, but with forward slashes; perhaps empty */
    size_t image_count;
    size_t image_capacity;
    SheetFrame *frames;
    size_t frame_count;
    size_t frame_capacity;
    SheetStep *steps;
    size_t step_count;
    size_t step_capacity;
} SpriteSheet;

/* The numbers of a SheetCell, as a file gives them. */
typedef struct SheetBoxes {
    double x, y, width, height, left, top, frame_width, frame_height;
} SheetBoxes;

/* The frames that follow lie on it. */
void sheet_add_image(SpriteSheet *sheet, const char *given);

/* It lasts until the next is added. With an empty name, it is called by its place. */
SheetFrame *sheet_add_frame(SpriteSheet *sheet, const char *given, Error *error);
bool sheet_name_frame(const SpriteSheet *owner, const char *given, Name *name, Error *error);

/* Where the trimmed pixels overhang the frame, it grows on both sides, which keeps their place. */
SheetBoxes sheet_grow_to_fit(SheetBoxes b);

/* In this order. A pivot is in shares of the untrimmed frame, from its top left. A polygon's
 * `numbers` are the x and y in the image of each vertex, and `corners` count those vertices. */
bool sheet_set_boxes(SheetCell *cell, SheetBoxes b, Error *error);
bool sheet_set_pivot(SheetFrame *frame, double x, double y, Error *error);
bool sheet_set_polygon(SheetCell *cell, const double *numbers, size_t number_count,
                       const double *corners, size_t corner_count, Error *error);

/* Afterwards `step` is no longer its sprite's first. */
bool sheet_add_step(SpriteSheet *sheet, SheetStep *step, Error *error);

void sheet_free(SpriteSheet *sheet);
