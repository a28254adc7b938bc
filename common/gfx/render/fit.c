#include "common/gfx/render/fit.h"

#include <assert.h>

StageView stage_view(Fit fit, int32_t width, int32_t height)
{
    static const Vec2 turns[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    assert(fit.rotation % 90 == 0 && fit.rotation < 360 && width > 0 && height > 0);
    assert(fit.margin.x >= 0 && fit.margin.x < 0.5F && fit.margin.y >= 0 && fit.margin.y < 0.5F);
    /* A quarter turn swaps the stage's sides. */
    Vec2 stage = fit.rotation % 180 == 0 ? (Vec2){STAGE_WIDTH, STAGE_HEIGHT}
                                         : (Vec2){STAGE_HEIGHT, STAGE_WIDTH};
    float scale = fminf((float)width * (1 - 2 * fit.margin.x) / stage.x,
                        (float)height * (1 - 2 * fit.margin.y) / stage.y);
    /* The corner falls on a whole pixel, so that a stage at full size is not blurred. */
    int32_t shown_width = (int32_t)lroundf(stage.x * scale);
    int32_t shown_height = (int32_t)lroundf(stage.y * scale);
    int32_t left = (width - shown_width) / 2;
    int32_t top = (height - shown_height) / 2;
    return (StageView){
        .centre = {(float)left + (float)shown_width / 2, (float)top + (float)shown_height / 2},
        .turn = turns[fit.rotation / 90],
        .scale = scale,
        .area = {left, top, left + shown_width, top + shown_height},
    };
}

Vec2 stage_to_screen(const StageView *view, Vec2 on_stage)
{
    Vec2 from_centre = vec2_scale(vec2_subtract(on_stage, STAGE_CENTRE), view->scale);
    return vec2_add(view->centre, vec2_turn(from_centre, view->turn));
}
