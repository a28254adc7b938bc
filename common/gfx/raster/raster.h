/* Draws a draw list on the CPU, for hosts with no GPU. Every kernel gives the same bytes, on any
 * number of threads. No SDL. */
#pragma once

#include "common/gfx/canvas.h"
#include "common/gfx/draw_list.h"

enum { RASTER_THREAD_LIMIT = 16 };

typedef enum RasterKernel {
    RASTER_FASTEST, /* of those that this processor runs */
    RASTER_PLAIN,   /* the reference, in plain C */
    RASTER_SSSE3,
    RASTER_AVX2,
    RASTER_AVX512,
    RASTER_NEON,
    RASTER_KERNEL_COUNT,
} RasterKernel;

typedef struct RasterOptions {
    RasterKernel kernel;
    uint32_t threads; /* the caller's included; 0 for one a core, up to eight */
} RasterOptions;

typedef struct Raster Raster;

bool raster_kernel_available(RasterKernel kernel);

/* The kernel must be available. */
Raster *raster_new(const RasterOptions *options);
void raster_free(Raster *raster);

/* Such as "cpu-avx2", "cpu-neon" or "cpu-plain". */
const char *raster_name(const Raster *raster);

/* Paints the whole canvas: black, then the items, one pixel to a stage pixel. It allocates only for
 * a frame that is fuller than any before, and returns when the picture is finished. */
void raster_draw(Raster *raster, const DrawList *list, const Canvas *canvas);
void raster_draw_items(Raster *raster, const DrawItem *items, size_t count, const Canvas *canvas);

/* The list as an opaque picture of the stage's size, for image_free(). It needs no display. */
Image raster_screenshot(const DrawList *list);
Image raster_picture(const DrawList *list, int32_t width, int32_t height);
