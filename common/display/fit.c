#include "common/display/fit.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

View view_of(Fit fit, int32_t width, int32_t height)
{
    static const Vec2 turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    assert(fit.rotation % 90 == 0 && fit.rotation < 360 && width > 0 && height > 0);
    assert(fit.margin.x >= 0 && fit.margin.x < 0.5F && fit.margin.y >= 0 && fit.margin.y < 0.5F);
    Vec2 stage = fit.rotation % 180 == 0 ? (Vec2){STAGE_WIDTH, STAGE_HEIGHT}
                                         : (Vec2){STAGE_HEIGHT, STAGE_WIDTH};
    float scale = fminf((float)width * (1 - 2 * fit.margin.x) / stage.x,
                        (float)height * (1 - 2 * fit.margin.y) / stage.y);
    /* The corner falls on a whole pixel, so that a stage at full size is not blurred. */
    int32_t shown_width = (int32_t)lroundf(stage.x * scale);
    int32_t shown_height = (int32_t)lroundf(stage.y * scale);
    int32_t left = (width - shown_width) / 2;
    int32_t top = (height - shown_height) / 2;
    return (View){
        .centre = {(float)left + (float)shown_width / 2, (float)top + (float)shown_height / 2},
        .turn = turns[fit.rotation / 90],
        .scale = scale,
        .area = {left, top, left + shown_width, top + shown_height},
    };
}

Vec2 view_to_screen(const View *view, Vec2 on_stage)
{
    Vec2 from_centre = vec2_scale(vec2_subtract(on_stage, STAGE_CENTRE), view->scale);
    return vec2_add(view->centre, vec2_turn(from_centre, view->turn));
}

/* Drawing at full size and fitting the result keeps the seabed and the water on their fast paths,
 * which is cheaper than filtering each of them. */
void fit_draw(Raster *raster, Texture *stage, const DrawList *list, Fit fit, const Canvas *canvas)
{
    const View view = view_of(fit, canvas->width, canvas->height);
    if (fit.one_to_one || (fit.rotation == 0 && view.scale == 1 && canvas->width == STAGE_WIDTH &&
                           canvas->height == STAGE_HEIGHT)) {
        raster_draw(raster, list, canvas);
        return;
    }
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
    raster_draw(raster, list,
                &(Canvas){frame_row(&frame, 0), STAGE_WIDTH, STAGE_HEIGHT, stage->stride});

    /* On black, adding is the same as covering, and cheaper. */
    Placement placement = {
        view.centre, RADIANS((float)fit.rotation), {view.scale, view.scale}, WHITE, BLEND_ADD};
    DrawItem item;
    bool shows = draw_item_of_frame(&item, &frame, placement, view.area);
    raster_draw_items(raster, &item, shows, canvas);
}

Image fit_screenshot(const DrawList *list, Fit fit)
{
    const Canvas canvas = {memory_new(STAGE_WIDTH * STAGE_HEIGHT, sizeof(uint32_t)), STAGE_WIDTH,
                           STAGE_HEIGHT, STAGE_WIDTH};
    Raster *raster = raster_new(&(RasterOptions){0});
    Texture stage = {0};
    fit_draw(raster, &stage, list, fit, &canvas);
    const Image image = canvas_to_image(&canvas);
    texture_free(&stage);
    raster_free(raster);
    free(canvas.pixels);
    return image;
}
