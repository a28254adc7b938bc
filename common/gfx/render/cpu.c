#include "common/gfx/render/cpu.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

typedef struct CpuRenderer {
    Renderer renderer;
    Raster *raster;
    Texture stage; /* made when a frame first has to be turned or scaled */
} CpuRenderer;

/* Drawing at full size and fitting the result keeps the seabed and the water on their fast paths,
 * which is cheaper than filtering each of them. */
static void draw_fitted(CpuRenderer *cpu, const DrawList *list, Fit fit, const Canvas *canvas)
{
    Texture *stage = &cpu->stage;
    if (!stage->pixels) {
        texture_init(stage, STAGE_WIDTH + 2 * FRAME_PADDING, STAGE_HEIGHT + 2 * FRAME_PADDING);
    }
    Frame frame = {.texture = stage,
                   .x = FRAME_PADDING,
                   .y = FRAME_PADDING,
                   .width = STAGE_WIDTH,
                   .height = STAGE_HEIGHT,
                   .corner = {-STAGE_WIDTH / 2.0F, -STAGE_HEIGHT / 2.0F},
                   .opaque = true};
    raster_draw(cpu->raster, list,
                &(Canvas){frame_row(&frame, 0), STAGE_WIDTH, STAGE_HEIGHT, stage->stride});

    /* On black, adding is the same as covering, and cheaper. */
    const StageView view = stage_view(fit, canvas->width, canvas->height);
    Placement placement = {
        view.centre, RADIANS((float)fit.rotation), {view.scale, view.scale}, WHITE, BLEND_ADD};
    DrawItem item;
    bool shows = draw_item_of_frame(&item, &frame, placement, view.area);
    raster_draw_items(cpu->raster, &item, shows, canvas);
}

static bool is_the_stage(const Canvas *canvas, Fit fit)
{
    return fit.rotation == 0 && canvas->width == STAGE_WIDTH && canvas->height == STAGE_HEIGHT &&
           stage_view(fit, canvas->width, canvas->height).scale == 1;
}

static RenderCounts draw(Renderer *self, const DrawList *list, Fit fit, const RenderTarget *target)
{
    CpuRenderer *cpu = (CpuRenderer *)self;
    assert(target->canvas.pixels);
    if (fit.one_to_one || is_the_stage(&target->canvas, fit)) {
        raster_draw(cpu->raster, list, &target->canvas);
    } else {
        draw_fitted(cpu, list, fit, &target->canvas);
    }
    return (RenderCounts){0};
}

static void destroy(Renderer *self)
{
    CpuRenderer *cpu = (CpuRenderer *)self;
    raster_free(cpu->raster);
    texture_free(&cpu->stage);
    free(cpu);
}

Renderer *cpu_renderer_new(const RasterOptions *options)
{
    CpuRenderer *cpu = memory_new(1, sizeof *cpu);
    cpu->raster = raster_new(options);
    cpu->renderer = (Renderer){raster_name(cpu->raster), draw, destroy};
    return &cpu->renderer;
}
