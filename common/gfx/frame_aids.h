/* What is worked out from a frame once, as it is loaded, so that the CPU samples fewer pixels each
 * time that it draws it. A frame is drawn rightly without them. */
#pragma once

#include "common/gfx/sprite.h"

enum {
    FOOTPRINT_BLOCK = 2,  /* texels, each way, to a bit */
    FOOTPRINT_BORDER = 4, /* blocks round the frame */
    FOOTPRINT_REACH = 4,  /* texels */
};

/* Where a frame has anything to show. A block's bit is set if any texel that is not clear lies
 * within FOOTPRINT_REACH of the block's top left corner, each way. */
typedef struct Footprint {
    const uint8_t *bits; /* the lowest is the leftmost */
    uint32_t columns;    /* in blocks, with the border */
    uint32_t rows;
    uint32_t stride; /* in bytes */
} Footprint;

/* The frame with 2 or 4 texels each way averaged into one. Its width is 0 if there is none. */
typedef struct SmallFrame {
    Texture texture;
    Frame frame;
} SmallFrame;

typedef struct FrameAids {
    const Frame *of; /* a copy of that frame may have been cut down, and so has no aids */
    Footprint footprint;
    float soft_from; /* from this scale up, it has no detail that `half` lacks; or INFINITY */
    SmallFrame half;
    SmallFrame quarter; /* for its shadow */
} FrameAids;

/* For a prepared frame, which must stay where it is and never change. It sets the frame's `aids`,
 * and returns them for free() after the frame's last use; or NULL, if they would be of no help. */
FrameAids *frame_aids_new(Frame *frame);

/* NULL if it has none. */
static inline const FrameAids *frame_aids(const Frame *frame)
{
    return frame->aids && frame->aids->of == frame ? frame->aids : NULL;
}
