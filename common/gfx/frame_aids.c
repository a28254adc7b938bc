#include "common/gfx/frame_aids.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    LARGEST = 1024, /* a picture beyond this is scenery, which neither turns nor casts a shadow */
    LARGEST_SOFT = 512, /* and one beyond this is no particle */
    SOFT_ERROR = 20,    /* of 255: what halving may take off the very peak of a glow */
    SMALL_SLACK = 8,    /* texels that a kernel may read past the last */
    REACH_BLOCKS = FOOTPRINT_REACH / FOOTPRINT_BLOCK,
};

static int32_t divide_up(int32_t size, int32_t by)
{
    return (size + by - 1) / by;
}

static uint32_t texel_at(const Frame *frame, int32_t x, int32_t y)
{
    return x >= 0 && x < frame->width && y >= 0 && y < frame->height ? frame_row(frame, y)[x] : 0;
}

/* The greatest second difference among the channels of three texels in a line. */
static int32_t bend_of(uint32_t before, uint32_t middle, uint32_t after)
{
    int32_t most = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int32_t bend =
            abs((int32_t)(before >> shift & 0xFF) + (int32_t)(after >> shift & 0xFF) -
                2 * (int32_t)(middle >> shift & 0xFF));
        most = bend > most ? bend : most;
    }
    return most;
}

/* Drawn at half the resolution, a picture is wrong by about as much as it bends from one pixel to
 * the next. That falls with the square of its scale. */
static float find_soft_scale(const Frame *frame)
{
    enum { STEP = 2, SHARP = 2 * STEP * STEP * SOFT_ERROR };
    int32_t most = frame->width > LARGEST_SOFT || frame->height > LARGEST_SOFT ? SHARP : 0;
    for (int32_t y = -1; y <= frame->height && most < SHARP; y++) {
        for (int32_t x = -1; x <= frame->width && most < SHARP; x++) {
            const uint32_t middle = texel_at(frame, x, y);
            const int32_t across =
                bend_of(texel_at(frame, x - STEP, y), middle, texel_at(frame, x + STEP, y));
            const int32_t down =
                bend_of(texel_at(frame, x, y - STEP), middle, texel_at(frame, x, y + STEP));
            most = across > most ? across : most;
            most = down > most ? down : most;
        }
    }
    return most < SHARP ? sqrtf((float)most / (STEP * STEP * SOFT_ERROR)) : INFINITY;
}

/* Returns how many texels it needs. */
static size_t plan_small(SmallFrame *small, const Frame *frame, int32_t factor)
{
    const int32_t width = divide_up(frame->width, factor);
    const int32_t height = divide_up(frame->height, factor);
    small->texture = (Texture){.width = width + 2 * FRAME_PADDING,
                               .height = height + 2 * FRAME_PADDING,
                               .stride = width + 2 * FRAME_PADDING};
    small->frame = (Frame){.x = FRAME_PADDING,
                           .y = FRAME_PADDING,
                           .width = (uint16_t)width,
                           .height = (uint16_t)height};
    return (size_t)small->texture.stride * (size_t)small->texture.height + SMALL_SLACK;
}

/* Two channels are summed at once, in 16 bits each. */
static void fill_small(SmallFrame *small, uint32_t *texels, const Frame *frame, int32_t shift)
{
    static const uint32_t TWO_CHANNELS = 0x00FF00FF;
    const int32_t factor = 1 << shift;
    small->texture.pixels = texels;
    small->frame.texture = &small->texture;
    for (int32_t y = 0; y < small->frame.height; y++) {
        uint32_t even[LARGEST + 4];
        uint32_t odd[LARGEST + 4];
        memset(even, 0, (frame->width + 4U) * sizeof *even);
        memset(odd, 0, (frame->width + 4U) * sizeof *odd);
        for (int32_t row = y * factor; row < (y + 1) * factor && row < frame->height; row++) {
            const uint32_t *from = frame_row(frame, row);
            for (int32_t x = 0, width = frame->width; x < width; x++) {
                even[x] += from[x] & TWO_CHANNELS;
                odd[x] += from[x] >> 8 & TWO_CHANNELS;
            }
        }
        uint32_t *to = frame_row(&small->frame, y);
        for (int32_t x = 0; x < small->frame.width; x++) {
            uint32_t low = (uint32_t)(factor * factor / 2) * 0x00010001;
            uint32_t high = low;
            for (int32_t column = x * factor; column < (x + 1) * factor; column++) {
                low += even[column];
                high += odd[column];
            }
            to[x] = (low >> 2 * shift & TWO_CHANNELS) | (high >> 2 * shift & TWO_CHANNELS) << 8;
        }
    }
}

/* Marks the blocks that one row of the frame's blocks reaches. */
static void mark_row(const Footprint *footprint, uint8_t *bits, const Frame *frame, int32_t row)
{
    const int32_t top = row * FOOTPRINT_BLOCK;
    const uint32_t *upper = frame_row(frame, top);
    const uint32_t *lower = frame_row(frame, top + 1 < frame->height ? top + 1 : top);
    uint8_t marks[LARGEST / FOOTPRINT_BLOCK / 8 + 4] = {0};
    for (int32_t x = 0; x < frame->width; x += FOOTPRINT_BLOCK) {
        const int32_t next = x + 1 < frame->width ? x + 1 : x;
        if (upper[x] | upper[next] | lower[x] | lower[next]) {
            const int32_t first = x / FOOTPRINT_BLOCK + FOOTPRINT_BORDER + 1 - REACH_BLOCKS;
            const uint32_t reached = ((1U << 2 * REACH_BLOCKS) - 1) << first % 8;
            marks[first / 8] |= (uint8_t)reached;
            marks[first / 8 + 1] |= (uint8_t)(reached >> 8);
        }
    }
    for (int32_t y = row + 1 - REACH_BLOCKS; y <= row + REACH_BLOCKS; y++) {
        uint8_t *to = bits + (size_t)(y + FOOTPRINT_BORDER) * footprint->stride;
        for (uint32_t i = 0; i < footprint->stride; i++) {
            to[i] |= marks[i];
        }
    }
}

FrameAids *frame_aids_new(Frame *frame)
{
    if (frame->width == 0 || frame->width > LARGEST || frame->height > LARGEST) {
        return NULL;
    }
    FrameAids plan = {.of = frame, .soft_from = find_soft_scale(frame)};
    Footprint *footprint = &plan.footprint;
    const int32_t block_rows = divide_up(frame->height, FOOTPRINT_BLOCK);
    footprint->columns = (uint32_t)divide_up(frame->width, FOOTPRINT_BLOCK) + 2 * FOOTPRINT_BORDER;
    footprint->rows = (uint32_t)block_rows + 2 * FOOTPRINT_BORDER;
    footprint->stride = (footprint->columns + 7) / 8;
    const size_t quarter = plan_small(&plan.quarter, frame, 4);
    const size_t half = isfinite(plan.soft_from) ? plan_small(&plan.half, frame, 2) : 0;

    /* One block holds them all. */
    FrameAids *aids = memory_new(1, sizeof *aids + (quarter + half) * sizeof(uint32_t) +
                                        (size_t)footprint->rows * footprint->stride);
    *aids = plan;
    uint32_t *texels = (uint32_t *)(aids + 1);
    fill_small(&aids->quarter, texels, frame, 2);
    if (half > 0) {
        fill_small(&aids->half, texels + quarter, frame, 1);
    }
    uint8_t *bits = (uint8_t *)(texels + quarter + half);
    for (int32_t row = 0; row < block_rows; row++) {
        mark_row(footprint, bits, frame, row);
    }
    aids->footprint.bits = bits;
    frame->aids = aids;
    return aids;
}
